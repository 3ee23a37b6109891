//! Where states lie on the page.

use std::{fmt, iter};

use jugs_core::{Capacities, Plans, State, Step};

/// The height of a triangle with sides of 1.
pub(super) const ROOT_3_HALVES: f64 = 0.866_025_403_784_438_6;

/// In pixels, with y downwards.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Point {
    pub(super) fn moved(self, dx: f64, dy: f64) -> Self {
        Self { x: self.x + dx, y: self.y + dy }
    }

    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1},{:.1}", self.x, self.y)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) centre: Point,
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Area {
    pub(super) fn meets(self, other: Self) -> bool {
        (self.centre.x - other.centre.x).abs() < self.width.midpoint(other.width)
            && (self.centre.y - other.centre.y).abs() < self.height.midpoint(other.height)
    }

    pub(super) fn top_left(self) -> Point {
        self.centre.moved(-self.width / 2.0, -self.height / 2.0)
    }

    /// The least area that holds both.
    pub(super) fn union(self, other: Self) -> Self {
        let (p, q) = (self.top_left(), other.top_left());
        let corner = Point { x: p.x.min(q.x), y: p.y.min(q.y) };
        let width = (p.x + self.width).max(q.x + other.width) - corner.x;
        let height = (p.y + self.height).max(q.y + other.height) - corner.y;
        let centre = corner.moved(width / 2.0, height / 2.0);
        Self { centre, width, height }
    }
}

/// The polygon of states, at some scale.
pub(super) struct Table {
    pub(super) capacities: Capacities,
    /// The most that A, B, and the two together can hold.
    pub(super) most: [u8; 3],
    pub(super) states: Vec<State>,
    /// Pixels to a litre.
    pub(super) unit: f64,
}

impl Table {
    /// At a scale that fits a page.
    pub(super) fn new(capacities: Capacities) -> Self {
        let [a, b, c] = capacities.litres();
        let most = [a.min(c), b.min(c), a.saturating_add(b).min(c)];
        let [a, b, both] = most.map(f64::from);
        Self {
            capacities,
            most,
            states: Plans::search(capacities).states().collect(),
            unit: (440.0 / (a * ROOT_3_HALVES).max(b.midpoint(both))).min(160.0),
        }
    }

    pub(super) fn point(&self, [a, b]: [u8; 2]) -> Point {
        let (a, b) = (f64::from(a), f64::from(b));
        Point { x: a * ROOT_3_HALVES * self.unit, y: -(b + a / 2.0) * self.unit }
    }

    pub(super) fn at(&self, state: State) -> Point {
        let [a, b, _] = state.litres();
        self.point([a, b])
    }

    /// Anticlockwise from the start. Some coincide unless all five edges exist.
    pub(super) fn corners(&self) -> [Point; 5] {
        let [a, b, both] = self.most;
        [[0, 0], [a, 0], [a, both - a], [both - b, b], [0, b]].map(|corner| self.point(corner))
    }

    /// The states with A empty, upwards: the litres in C, and the place.
    pub(super) fn answers(&self) -> Vec<(u8, Point)> {
        let mut answers: Vec<_> = self.states.iter().filter(|s| s.litres()[0] == 0).collect();
        answers.sort_unstable();
        answers.iter().map(|&&state| (state.litres()[2], self.at(state))).collect()
    }

    /// From where to where each pour of `plan` goes.
    pub(super) fn path(&self, plan: &[Step]) -> Vec<[Point; 2]> {
        let stops = plan.iter().map(|step| self.at(step.state));
        let stops: Vec<_> = iter::once(self.point([0, 0])).chain(stops).collect();
        stops.array_windows().copied().collect()
    }

    /// The radius of a state's dot.
    pub(super) fn dot(&self) -> f64 {
        (self.unit / 4.0).clamp(2.0, 4.0)
    }
}
