//! `jugs_core::euclid` behind the registry's interface.

use jugs_core::{AmountSet, Capacities, euclid};

/// Asking about every amount would double the time of `verify`. A test does that.
const PROBE_STRIDE: u8 = 32;

pub(super) fn solve(capacities: Capacities) -> AmountSet {
    list(&euclid::solve(capacities.into()))
}

/// Also holds the list's order, the count and the membership test against the list.
pub(super) fn audit(capacities: Capacities) -> AmountSet {
    let answer = euclid::solve(capacities.into());
    let set = list(&answer);
    let in_order = answer.iter().eq(set.iter().map(u64::from));
    assert!(in_order, "the list does not ascend");
    assert_eq!(answer.len(), set.len() as u64, "the count is wrong");

    // Starting from A moves the probes from one triple to the next.
    let [a, _, c] = capacities.litres();
    for amount in (a % PROBE_STRIDE..=c).step_by(PROBE_STRIDE.into()) {
        let is_member = answer.contains(amount.into());
        assert_eq!(is_member, set.contains(amount), "membership of {amount}");
    }
    set
}

fn list(answer: &euclid::Answer) -> AmountSet {
    let narrow = |amount| u8::try_from(amount).expect("no amount exceeds C");
    answer.iter().map(narrow).collect()
}
