//! The rotation rule, which `rotation` follows step by step and `euclid` in leaps.
//!
//! With A empty and y litres in B, C holds C − y. Fill A from C and pour it into B, emptying B into
//! C whenever it fills: y becomes (y + A) mod B. That is an *arrow*, and it needs C to have enough
//! to fill A. The reachable y are B itself, and whatever arrows join, in either direction, to 0 or
//! to L mod B, where L is the most that A and B can hold together.
//! `docs/algorithms.md` has the proof.

use crate::LargeCapacities;

/// An arrow leads from y to (y + `a`) mod `b` for each y below `b` that is at most `last_tail()`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rule {
    /// The most that A can ever hold.
    pub(crate) a: u64,
    /// The most that B can ever hold.
    pub(crate) b: u64,
    /// All the water.
    pub(crate) c: u64,
    /// How much more water it would take to fill both A and B: `a + b` − L.
    pub(crate) shortfall: u64,
}

impl Rule {
    #[inline]
    pub(crate) fn new(capacities: LargeCapacities) -> Self {
        let [a, b, c] = capacities.litres();
        let (a, b) = (a.min(c), b.min(c));
        let shortfall = (a + b).saturating_sub(c);
        Self { a, b, c, shortfall }
    }

    /// The largest y from which C can still fill A: L − `a`.
    #[inline]
    pub(crate) fn last_tail(self) -> u64 {
        self.b - self.shortfall
    }
}
