//! `rotation`: follows the arrows of the rotation rule. The fastest solver up to 200.
//!
//! **Idea.** With A empty and y litres in B, an arrow leads from y to (y + A) mod B if C can fill
//! A. The reachable y are B, the arc of arrows through 0, and the arc through L mod B, where L is
//! the most that A and B can hold together. No residue has two arrows in or two out, so an arc is
//! walked without a queue or a visited set. The second arc is the mirror image of the first under
//! y ↦ (L − y) mod B, so one walk finds both. `docs/algorithms.md` has the proofs.
//!
//! **Cost.** O(1) for each amount, after one division or one gcd.

use core::hint::select_unpredictable;

use crate::{AmountSet, Capacities, rule::Rule};

/// Every amount that C can hold while A is empty, without a search.
///
/// ```
/// let answer = jugs_core::rotation::solve(jugs_core::Capacities::new(8, 9, 10)?);
/// assert_eq!(answer.to_string(), "1 2 8 9 10");
/// # Ok::<(), jugs_core::CapacityError>(())
/// ```
pub fn solve(capacities: Capacities) -> AmountSet {
    let rule = Rule::new(capacities.into());
    // A litre short, C can still fill A from every y below B.
    if rule.shortfall <= 1 { two_cycles(rule) } else { two_arcs(rule) }
}

/// With no arrow missing, a walk would visit every y that differs from its seed by a multiple of
/// the gcd. The seeds are 0 and L, and L is such a multiple less the shortfall.
fn two_cycles(rule: Rule) -> AmountSet {
    let gcd = gcd(rule.a, rule.b);
    if gcd == 1 {
        return AmountSet::span(amount(rule, rule.b), amount(rule, 0));
    }
    let mut answer = AmountSet::default().with(amount(rule, 0));
    let mut y = gcd;
    while y <= rule.b {
        answer = answer.with(amount(rule, y)).with(amount(rule, y - rule.shortfall));
        y += gcd;
    }
    answer
}

fn two_arcs(rule: Rule) -> AmountSet {
    let minus = |y, z| difference_mod(y, z, rule.b);
    let step = rule.a % rule.b;
    let step_back = rule.b - step;
    let second_seed = minus(rule.last_tail(), step_back);
    // False at the end of an arc, and also at 0 in case the arc is a cycle.
    let goes_on = |y: u64| y.wrapping_sub(1) < rule.last_tail();

    let mut answer = AmountSet::default().with(amount(rule, rule.b));
    let mut mark = |y| {
        let mirrored = minus(second_seed, y);
        answer = answer.with(amount(rule, y)).with(amount(rule, mirrored));
    };
    mark(0);
    let mut y = step;
    while goes_on(y) {
        mark(y);
        y = minus(y, step_back);
    }
    mark(y);
    y = step_back;
    while goes_on(y) {
        mark(y);
        y = minus(y, step);
    }
    answer
}

/// Whether it wraps cannot be predicted, so there is no branch.
fn difference_mod(y: u64, z: u64, modulus: u64) -> u64 {
    select_unpredictable(y < z, y + (modulus - z), y.wrapping_sub(z))
}

/// The litres in C while A is empty and B holds `y`.
#[expect(clippy::cast_possible_truncation, reason = "C is at most 200")]
fn amount(rule: Rule, y: u64) -> u8 {
    (rule.c - y) as u8
}

/// Stein's algorithm, which needs no division.
fn gcd(a: u64, b: u64) -> u64 {
    let odd_part = |n: u64| n >> n.trailing_zeros();
    let twos = (a | b).trailing_zeros();
    let (mut a, mut b) = (odd_part(a), odd_part(b));
    while a != b {
        (a, b) = (a.min(b), odd_part(a.abs_diff(b)));
    }
    a << twos
}
