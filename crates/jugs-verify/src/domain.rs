//! Which triples to check.

use std::{array, ops::RangeInclusive};

use jugs_core::{Capacities, CapacityError};

/// A box of triples: a range for each of A, B and C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Domain {
    first: [u8; 3],
    last: [u8; 3],
}

impl Domain {
    /// All 8,000,000 triples.
    pub const WHOLE: Self = Self { first: [1; 3], last: [Capacities::MAX; 3] };

    /// Every triple with no capacity above `max`.
    ///
    /// # Errors
    ///
    /// If `max` is not a capacity.
    pub fn up_to(max: u64) -> Result<Self, CapacityError> {
        let last = Capacities::new(max, max, max)?.litres();
        Ok(Self { last, ..Self::WHOLE })
    }

    /// The box with these two opposite corners.
    pub fn between(corner: Capacities, opposite: Capacities) -> Self {
        let (corner, opposite) = (corner.litres(), opposite.litres());
        Self {
            first: array::from_fn(|i| corner[i].min(opposite[i])),
            last: array::from_fn(|i| corner[i].max(opposite[i])),
        }
    }

    /// How many triples there are.
    pub fn size(self) -> u64 {
        self.ranges().iter().map(|r| r.len() as u64).product()
    }

    /// The triples in table order: by A, then B, then C.
    pub fn triples(self) -> impl Iterator<Item = Capacities> {
        let [a_range, b_range, _] = self.ranges();
        a_range.flat_map(move |a| b_range.clone().flat_map(move |b| self.triples_with(a, b)))
    }

    pub(crate) fn triples_with(self, a: u8, b: u8) -> impl Iterator<Item = Capacities> {
        let [_, _, c_range] = self.ranges();
        c_range.map(move |c| {
            Capacities::new(a.into(), b.into(), c.into()).expect("the corners are capacities")
        })
    }

    pub(crate) fn ranges(self) -> [RangeInclusive<u8>; 3] {
        array::from_fn(|i| self.first[i]..=self.last[i])
    }

    pub(crate) fn contains(self, litres: [u8; 3]) -> bool {
        self.ranges().iter().zip(litres).all(|(r, n)| r.contains(&n))
    }
}
