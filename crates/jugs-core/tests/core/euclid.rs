//! `euclid` beyond 200, where no table exists.

use std::collections::HashSet;

use jugs_core::{LargeCapacities, euclid};
use proptest::prelude::*;

use crate::seeded;

const MAX: u64 = LargeCapacities::MAX;

fn solve([a, b, c]: [u64; 3]) -> euclid::Answer {
    euclid::solve(LargeCapacities::new(a, b, c).unwrap())
}

fn plain_search(capacities: [u64; 3]) -> Vec<u64> {
    let mut stack = vec![[0, 0, capacities[2]]];
    let mut seen = HashSet::from([stack[0]]);
    while let Some(state) = stack.pop() {
        for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let poured = state[from].min(capacities[to] - state[to]);
            let mut next = state;
            next[from] -= poured;
            next[to] += poured;
            if seen.insert(next) {
                stack.push(next);
            }
        }
    }
    let mut amounts: Vec<_> = seen.iter().filter(|s| s[0] == 0).map(|s| s[2]).collect();
    amounts.sort_unstable();
    amounts
}

/// Capacities up to `max`. Mostly C is just under A + B, by a shortfall of any order of magnitude.
fn triples(max: u64) -> impl Strategy<Value = [u64; 3]> {
    let long_arcs = (1..=max / 2, 1..=max / 2, 0..=max, 0..=max.ilog2()).prop_map(
        |(a, b, shortfall, scale)| [a, b, (a + b).saturating_sub(shortfall >> scale).max(1)],
    );
    prop_oneof![1 => [1..=max, 1..=max, 1..=max], 4 => long_arcs]
}

/// Holds count, iterator and membership against each other, as far as the first 200 amounts.
fn assert_consistent(litres: [u64; 3]) {
    const LISTED: u64 = 200;
    let [_, b, c] = litres;
    let answer = solve(litres);
    let amounts: Vec<_> = (0..LISTED).zip(&answer).map(|(_, amount)| amount).collect();
    assert_eq!(amounts.len() as u64, answer.len().min(LISTED));
    assert_eq!(amounts[0], c - b.min(c));
    assert!(answer.len() > LISTED || amounts.last() == Some(&c));
    assert!(answer.contains(c) && !answer.contains(c + 1) && !answer.contains(u64::MAX));
    for &[low, high] in amounts.array_windows() {
        assert!(low < high && answer.contains(low) && answer.contains(high));
        for between in [low + 1, low.midpoint(high), high - 1] {
            assert_eq!(answer.contains(between), between == low || between == high);
        }
    }
}

#[test]
fn known_large_counts() {
    assert_eq!(solve([999_983, 1_000_003, 1_999_900]).len(), 99_995);
    assert_eq!(solve([123_457, 654_321, 777_700]).len(), 118_371);
    let litres = [300_000_000_000_000_007, 699_999_999_999_999_997, MAX];
    assert_eq!(solve(litres).len(), 337_931_034_482_758_620);
}

#[test]
fn consecutive_fibonacci_numbers_take_the_most_steps() {
    let (mut a, mut b) = (2, 3);
    while a + b <= MAX {
        // Coprime jugs reach every amount, even with a litre too few to fill both.
        assert_eq!(solve([a, b, a + b - 1]).len(), b + 1);
        for shortfall in [0, 2, 3, 1000, a / 1000, a / 2, a] {
            let c = a + b - shortfall.min(a);
            assert_consistent([a, b, c]);
            assert_consistent([b, a, c]);
        }
        (a, b) = (b, a + b);
    }
}

#[test]
fn the_top_of_the_range() {
    assert_eq!(solve([1, MAX, MAX]).len(), MAX + 1);
    assert!(solve([MAX; 3]).iter().eq([0, MAX]));
    assert!(solve([MAX - 1, MAX, MAX]).iter().eq([0, 1, MAX - 1, MAX]));
    let sizes = [1, 2, MAX / 2 - 1, MAX / 2, MAX / 2 + 1, MAX - 1, MAX];
    for a in sizes {
        for b in sizes {
            for c in sizes {
                assert_consistent([a, b, c]);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn matches_a_plain_search(litres in triples(100_000)) {
        let (answer, expected) = (solve(litres), plain_search(litres));
        prop_assert_eq!(answer.len(), expected.len() as u64);
        prop_assert!(answer.iter().eq(expected.iter().copied()));
        prop_assert!((0..=litres[2]).filter(|&n| answer.contains(n)).eq(expected));
    }

    #[test]
    fn count_iterator_and_membership_agree(litres in triples(MAX)) {
        assert_consistent(litres);
    }

    #[test]
    fn scaling_the_capacities_scales_the_answer(litres in triples(1 << 30), k in 2..=MAX >> 30) {
        let (answer, scaled) = (solve(litres), solve(litres.map(|n| n * k)));
        prop_assert_eq!(answer.len(), scaled.len());
        for (amount, scaled_amount) in answer.iter().zip(&scaled).take(1000) {
            prop_assert_eq!(amount * k, scaled_amount);
            prop_assert!(scaled.contains(scaled_amount) && !scaled.contains(scaled_amount + 1));
        }
    }
}
