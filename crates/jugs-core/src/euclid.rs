//! `euclid`: the answer for capacities up to 10^18, without visiting it.
//!
//! **Idea.** The rotation rule makes the answer two arcs of the rotation y ↦ (y + A) mod B. Run
//! Euclid's algorithm on A and B, but stop as soon as both numbers are below the *shortfall*, the
//! water that is lacking to fill both jugs. The two numbers left are the only gaps between
//! neighbouring points of an arc, and their cofactors say how often each occurs. The second arc is
//! the first, shifted by less than either gap. `docs/algorithms.md` shows why.
//!
//! **Cost.** O(log min(A, B)) for [`solve`] and for [`Answer::contains`]; O(1) for
//! [`Answer::len`] and for each amount listed. Constant memory.
//!
//! **Overflow.** No value exceeds A + B or C + B, so all are at most 2 × 10^18.

use core::mem;

use crate::{LargeCapacities, rule::Rule};

/// Every amount that C can hold while A is empty, described rather than listed.
///
/// ```
/// use jugs_core::{LargeCapacities, euclid};
///
/// let answer = euclid::solve(LargeCapacities::new(999_983, 1_000_003, 1_999_900)?);
/// assert_eq!(answer.len(), 99_995);
/// assert!(answer.contains(1_999_900));
/// assert_eq!(answer.iter().next(), Some(999_897));
/// # Ok::<(), jugs_core::CapacityError>(())
/// ```
#[inline]
pub fn solve(capacities: LargeCapacities) -> Answer {
    let rule = Rule::new(capacities);
    let mut gaps = Gaps::new(rule);
    while gaps.reduce().is_some() {}
    // The remainder matters only if the gaps have met at the gcd, and the arcs are whole cycles.
    let shift = gaps.last_total() % gaps.up.litres;
    Answer { rule, gaps, shift }
}

/// The amounts that C can hold while A is empty.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    rule: Rule,
    gaps: Gaps,
    /// How far the second arc's amounts lie below the first's; 0 if the arcs are one.
    shift: u64,
}

impl Answer {
    /// How many amounts there are.
    #[inline]
    #[expect(clippy::len_without_is_empty, reason = "an answer is never empty")]
    pub fn len(&self) -> u64 {
        let arcs = if self.shift == 0 { 1 } else { 2 };
        // The one more is for B full, which is no residue.
        arcs * (self.gaps.up.arrows + self.gaps.down.arrows) + 1
    }

    /// Whether C can hold `amount` while A is empty.
    #[inline]
    pub fn contains(&self, amount: u64) -> bool {
        let Some(mut y) = self.rule.c.checked_sub(amount) else {
            return false;
        };
        if y > self.rule.b {
            return false;
        }
        // Carry y through the same reductions. Each keeps it on its arc, or finds it cut off.
        let mut gaps = Gaps::new(self.rule);
        while let Some(divisor) = gaps.reduce() {
            y %= divisor;
            if y > gaps.last_total() {
                return false;
            }
        }
        y %= gaps.up.litres;
        y == 0 || y == self.shift
    }

    /// The amounts, ascending.
    #[inline]
    pub fn iter(&self) -> Amounts {
        Amounts {
            answer: *self,
            remaining: self.len(),
            amount: self.rule.c - self.rule.b,
            index: self.gaps.down.arrows,
            twin_is_due: false,
        }
    }
}

impl IntoIterator for &Answer {
    type Item = u64;
    type IntoIter = Amounts;

    #[inline]
    fn into_iter(self) -> Amounts {
        self.iter()
    }
}

/// The amounts of an [`Answer`], ascending.
#[derive(Clone, Debug)]
pub struct Amounts {
    answer: Answer,
    remaining: u64,
    /// The first arc's next amount, and how many arrows from the arc's end it is.
    amount: u64,
    index: u64,
    /// Whether the second arc's amount just below `amount` is yet to come.
    twin_is_due: bool,
}

impl Iterator for Amounts {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        self.remaining = self.remaining.checked_sub(1)?;
        let Answer { gaps, shift, .. } = self.answer;
        if mem::take(&mut self.twin_is_due) {
            return Some(self.amount - shift);
        }
        let amount = self.amount;
        if self.index < gaps.down.arrows {
            self.index += gaps.up.arrows;
            self.amount += gaps.up.litres;
        } else {
            self.index -= gaps.down.arrows;
            self.amount += gaps.down.litres;
        }
        self.twin_is_due = shift != 0;
        Some(amount)
    }
}

/// Following `arrows` arrows moves y by `litres`, mod B.
#[derive(Clone, Copy, Debug)]
struct Gap {
    arrows: u64,
    litres: u64,
}

/// The state of Euclid's algorithm: the closest returns so far, one from each side.
#[derive(Clone, Copy, Debug)]
struct Gaps {
    up: Gap,
    down: Gap,
    shortfall: u64,
}

impl Gaps {
    #[inline]
    fn new(Rule { a, b, shortfall, .. }: Rule) -> Self {
        let gap = |arrows, litres| Gap { arrows, litres };
        Self { up: gap(1, a), down: gap(0, b), shortfall }
    }

    /// Takes the smaller gap from the larger as often as the rule allows, and returns the smaller.
    /// Returns `None` once the gaps are equal, or both below the shortfall.
    #[inline]
    fn reduce(&mut self) -> Option<u64> {
        let (larger, smaller) = if self.up.litres > self.down.litres {
            (&mut self.up, self.down)
        } else {
            (&mut self.down, self.up)
        };
        let least_reducible = self.shortfall.max(smaller.litres + 1);
        let times = larger.litres.checked_sub(least_reducible)? / smaller.litres + 1;
        larger.litres -= times * smaller.litres;
        larger.arrows += times * smaller.arrows;
        Some(smaller.litres)
    }

    /// L for the smaller problem whose jugs A and B are the two gaps.
    #[inline]
    fn last_total(&self) -> u64 {
        self.up.litres + self.down.litres - self.shortfall
    }
}
