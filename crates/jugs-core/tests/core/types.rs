use std::collections::BTreeSet;

use jugs_core::{AmountSet, Capacities, LargeCapacities, Plans};
use proptest::{collection::vec, prelude::*};

use crate::{capacities, seeded};

#[test]
fn capacities_are_1_to_200() {
    assert_eq!(capacities([1, 2, 200]).to_string(), "1 2 200");
    for ([a, b, c], message) in [
        ([0, 1, 1], "capacity A is 0, but must be 1 to 200"),
        ([1, 201, 1], "capacity B is 201, but must be 1 to 200"),
        ([1, 1, 257], "capacity C is 257, but must be 1 to 200"),
    ] {
        assert_eq!(Capacities::new(a, b, c).unwrap_err().to_string(), message);
    }
}

#[test]
fn large_capacities_are_1_to_10_to_the_18() {
    let max = 1_000_000_000_000_000_000;
    assert!(LargeCapacities::new(1, max, max).is_ok());
    assert!(LargeCapacities::new(1, max + 1, 1).is_err());
    assert!(LargeCapacities::new(1, 1, 0).is_err());
}

#[test]
fn the_extreme_cases_are_as_named() {
    let [longest, most_states, deepest] = Capacities::EXTREMES;
    assert_eq!(jugs_core::solve(longest).len(), 201);
    assert_eq!(Plans::search(most_states).states().count(), 402);
    assert_eq!(Plans::search(deepest).states().count(), 402);
}

fn assert_acts_as_a_set(amounts: &[u8], others: &[u8]) {
    let (mut set, mut model) = (AmountSet::default(), BTreeSet::new());
    for &amount in amounts {
        assert_eq!(set.insert(amount), model.insert(amount));
    }
    assert_eq!(set, amounts.iter().copied().collect());
    assert!(set.iter().eq(model.iter().copied()));
    assert!((0..=255).all(|n| set.contains(n) == model.contains(&n)));
    assert_eq!((set.len(), set.is_empty()), (model.len(), model.is_empty()));
    assert_eq!(format!("{set:?}"), format!("{model:?}"));
    let words: Vec<_> = model.iter().map(u8::to_string).collect();
    assert_eq!(set.to_string(), words.join(" "));

    model.retain(|amount| !others.contains(amount));
    assert!((set - others.iter().copied().collect()).iter().eq(model));
}

#[test]
fn the_empty_and_the_full_set_act_as_sets() {
    let all: Vec<u8> = (0..=255).collect();
    assert_acts_as_a_set(&[], &all);
    assert_acts_as_a_set(&all, &[]);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_set_acts_as_a_set(amounts in vec(any::<u8>(), 0..60), others in vec(any::<u8>(), 0..60)) {
        assert_acts_as_a_set(&amounts, &others);
    }
}
