//! `jugs_core::euclid` behind the registry's interface.

use jugs_core::{AmountSet, Capacities, euclid};

/// Asking about every amount would more than double the time of `verify`. A test does that.
const PROBE_STRIDE: u8 = 32;

pub(super) fn solve(capacities: Capacities) -> AmountSet {
    to_set(euclid::solve(capacities.into()).iter())
}

pub(super) fn audit(capacities: Capacities) -> AmountSet {
    let answer = euclid::solve(capacities.into());
    cross_examine(capacities, answer.iter(), answer.len(), |amount| answer.contains(amount))
}

/// The list as a set, after asserting that its order, the count and the membership test fit it.
fn cross_examine(
    capacities: Capacities,
    list: impl Iterator<Item = u64> + Clone,
    count: u64,
    contains: impl Fn(u64) -> bool,
) -> AmountSet {
    let set = to_set(list.clone());
    assert!(list.eq(set.iter().map(u64::from)), "the list does not ascend");
    assert_eq!(count, set.len() as u64, "the count is wrong");

    // Starting from A moves the probes from one triple to the next.
    let [a, _, c] = capacities.litres();
    for amount in (a % PROBE_STRIDE..=c).step_by(PROBE_STRIDE.into()) {
        assert_eq!(contains(amount.into()), set.contains(amount), "membership of {amount}");
    }
    set
}

fn to_set(list: impl Iterator<Item = u64>) -> AmountSet {
    list.map(|amount| u8::try_from(amount).expect("no amount exceeds C")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::panics::catch;

    #[test]
    fn each_part_of_the_audit_can_fail() {
        let capacities = Capacities::new(72, 10, 50).unwrap();
        let examine = |list: [u64; 2], count, members: [u64; 2]| {
            let contains = move |amount| members.contains(&amount);
            catch(|| cross_examine(capacities, list.into_iter(), count, contains))
        };
        assert!(examine([40, 50], 2, [40, 50]).is_ok());
        assert!(examine([50, 40], 2, [40, 50]).unwrap_err().contains("ascend"));
        assert!(examine([40, 50], 3, [40, 50]).unwrap_err().contains("count"));
        assert!(examine([40, 50], 2, [41, 50]).unwrap_err().contains("membership of 40"));
    }
}
