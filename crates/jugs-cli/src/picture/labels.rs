//! Finds each label a place where it covers no other label and no state.

use jugs_core::Step;

use super::geometry::{Area, Point, ROOT_3_HALVES, Table};

pub(super) const FONT_SIZE: f64 = 13.0;
/// As wide as a digit in the widest of the common sans-serif fonts.
pub(super) const CHARACTER_WIDTH: f64 = 0.64 * FONT_SIZE;
const LINE_HEIGHT: f64 = 16.0;

/// For the edge from each corner to the next: its caption, and the direction away from the polygon.
const EDGES: [(&str, [f64; 2]); 5] = [
    ("B is empty", [0.5, ROOT_3_HALVES]),
    ("A is full", [1.0, 0.0]),
    ("C is empty", [0.5, -ROOT_3_HALVES]),
    ("B is full", [-0.5, -ROOT_3_HALVES]),
    ("A is empty", [-1.0, 0.0]),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Answer,
    Pour,
    Caption,
}

pub(super) struct Label {
    pub(super) kind: Kind,
    pub(super) text: String,
    pub(super) area: Area,
    /// What it labels.
    pub(super) anchor: Point,
}

impl Label {
    fn new(kind: Kind, text: String, anchor: Point) -> Self {
        let width = text.chars().map(|_| CHARACTER_WIDTH).sum::<f64>() + 8.0;
        let area = Area { centre: anchor, width, height: LINE_HEIGHT };
        Self { kind, text, area, anchor }
    }
}

pub(super) struct Labels {
    pub(super) all: Vec<Label>,
    /// The areas of the labels and of the states' dots.
    taken: Vec<Area>,
}

impl Labels {
    /// `None` if the table is too small for them.
    pub(super) fn place(table: &Table, plan: &[Step]) -> Option<Self> {
        let size = 2.0 * table.dot() + 6.0;
        let dot = |&state| Area { centre: table.at(state), width: size, height: size };
        let taken = table.states.iter().map(dot).collect();
        let mut labels = Self { all: Vec::new(), taken };
        labels.place_answers(table)?;
        labels.place_pours(table, plan)?;
        labels.place_captions(table)?;
        Some(labels)
    }

    /// The area of the whole picture, since the corners are states.
    pub(super) fn extent(&self) -> Area {
        self.taken.iter().fold(self.taken[0], |all, &area| all.union(area))
    }

    /// To the left of the dot, or up to a line higher.
    fn place_answers(&mut self, table: &Table) -> Option<()> {
        table.answers().into_iter().try_for_each(|(amount, dot)| {
            let label = Label::new(Kind::Answer, amount.to_string(), dot);
            let left = -16.0 - label.area.width / 2.0;
            self.add(label, (0..=17).map(|rise| dot.moved(left, -f64::from(rise))))
        })
    }

    /// On the arrow, near its middle, or else beside it.
    fn place_pours(&mut self, table: &Table, plan: &[Step]) -> Option<()> {
        (1..).zip(table.path(plan)).try_for_each(|(number, [from, to])| {
            let middle = from.towards(to, 0.5);
            let along = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].map(|share| from.towards(to, share));
            let beside = [28.0, 62.0]
                .into_iter()
                .flat_map(|right| [0.0, -18.0, 18.0].map(|down| middle.moved(right, down)));
            let label = Label::new(Kind::Pour, format!("{number}"), middle);
            self.add(label, along.into_iter().chain(beside))
        })
    }

    /// Outside the middle of the edge, as far out as it takes.
    fn place_captions(&mut self, table: &Table) -> Option<()> {
        let corners = table.corners();
        for (index, (text, [dx, dy])) in EDGES.into_iter().enumerate() {
            let (from, to) = (corners[index], corners[(index + 1) % corners.len()]);
            if from == to {
                continue;
            }
            let middle = from.towards(to, 0.5);
            let label = Label::new(Kind::Caption, text.into(), middle);
            let clear = (label.area.width * dx.abs()).midpoint(LINE_HEIGHT * dy.abs());
            // That of "A is empty" stands beyond the answers.
            let nearest = clear + if index == 4 { 48.0 } else { 6.0 };
            let distances = (0..40).map(|step| nearest + 4.0 * f64::from(step));
            self.add(label, distances.map(|out| middle.moved(dx * out, dy * out)))?;
        }
        Some(())
    }

    /// Puts `label` at the first free centre.
    fn add(&mut self, mut label: Label, centres: impl Iterator<Item = Point>) -> Option<()> {
        label.area = centres
            .map(|centre| Area { centre, ..label.area })
            .find(|area| !self.taken.iter().any(|taken| taken.meets(*area)))?;
        self.taken.push(label.area);
        self.all.push(label);
        Some(())
    }
}
