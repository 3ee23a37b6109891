//! The rules of the puzzle: jugs, states and pours.

use core::fmt;

use crate::Capacities;

/// One of the three jugs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jug {
    /// Starts empty, and must end empty.
    A,
    /// Starts empty.
    B,
    /// Starts full.
    C,
}

impl Jug {
    /// A, B and C, in that order.
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];
}

impl fmt::Display for Jug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A pour, which goes on until its source is empty or its target is full. Displays as `C -> A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pour {
    /// The source.
    pub from: Jug,
    /// The target.
    pub to: Jug,
}

impl Pour {
    /// All six.
    pub const ALL: [Self; 6] = {
        const fn pour(from: Jug, to: Jug) -> Pour {
            Pour { from, to }
        }
        [
            pour(Jug::A, Jug::B),
            pour(Jug::A, Jug::C),
            pour(Jug::B, Jug::A),
            pour(Jug::B, Jug::C),
            pour(Jug::C, Jug::A),
            pour(Jug::C, Jug::B),
        ]
    };
}

impl fmt::Display for Pour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.from, self.to)
    }
}

/// The water in three jugs. Displays as `(8, 0, 2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    litres: [u8; 3],
    capacities: Capacities,
}

impl State {
    /// A and B empty, and C full.
    pub fn start(capacities: Capacities) -> Self {
        let [_, _, c] = capacities.litres();
        Self { litres: [0, 0, c], capacities }
    }

    /// The litres in A, B and C.
    pub fn litres(self) -> [u8; 3] {
        self.litres
    }

    /// The state that `pour` leads to.
    #[inline]
    fn after(mut self, pour: Pour) -> Self {
        let (from, to) = (pour.from as usize, pour.to as usize);
        let poured = self.litres[from].min(self.capacities.litres()[to] - self.litres[to]);
        self.litres[from] -= poured;
        self.litres[to] += poured;
        self
    }

    /// The state after each of [`Pour::ALL`].
    #[inline]
    pub fn successors(self) -> [Self; 6] {
        // Spelt out, each pour compiles to a few register moves. A loop is several times slower.
        let after = |index: usize| self.after(Pour::ALL[index]);
        [after(0), after(1), after(2), after(3), after(4), after(5)]
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = self.litres;
        write!(f, "({a}, {b}, {c})")
    }
}
