use std::collections::{BTreeMap, BTreeSet};

use jugs_core::{Capacities, Plans};
use proptest::{array::uniform3, prelude::*};

use crate::{capacities, seeded, small_and_extreme};

/// A pour made a litre at a time, so as to share no arithmetic with the crate.
fn trickle(capacities: Capacities, mut litres: [u8; 3], from: usize, to: usize) -> [u8; 3] {
    while from != to && litres[from] > 0 && litres[to] < capacities.litres()[to] {
        litres[from] -= 1;
        litres[to] += 1;
    }
    litres
}

/// The fewest pours to each state, found a whole level at a time.
fn distances(input: Capacities) -> BTreeMap<[u8; 3], usize> {
    let mut distances = BTreeMap::new();
    let mut level = BTreeSet::from([[0, 0, input.litres()[2]]]);
    let mut pours = 0;
    while !level.is_empty() {
        distances.extend(level.iter().map(|&state| (state, pours)));
        level = level
            .iter()
            .flat_map(|&state| (0..9).map(move |i| trickle(input, state, i / 3, i % 3)))
            .filter(|state| !distances.contains_key(state))
            .collect();
        pours += 1;
    }
    distances
}

fn assert_plans_are_valid_and_shortest(input: Capacities) {
    let (plans, distances) = (Plans::search(input), distances(input));
    let mut states: Vec<_> = plans.states().map(jugs_core::State::litres).collect();
    states.sort_unstable();
    assert!(states.iter().eq(distances.keys()), "{input}");

    let c = input.litres()[2];
    assert!(plans.to_amount(c + 1).is_none());
    for amount in 0..=c {
        let (goal, plan) = ([0, c - amount, amount], plans.to_amount(amount));
        let pours = plan.as_deref().map(<[_]>::len);
        assert_eq!(pours, distances.get(&goal).copied(), "{input} to {amount}");
        let Some(plan) = plan else { continue };
        let mut litres = [0, 0, c];
        for step in plan.iter() {
            litres = trickle(input, litres, step.pour.from as usize, step.pour.to as usize);
            assert_eq!(step.state.litres(), litres, "{input} to {amount}");
        }
        assert_eq!(litres, goal);
    }
}

#[test]
fn plans_for_small_and_extreme_triples() {
    small_and_extreme(16).for_each(assert_plans_are_valid_and_shortest);
}

#[test]
fn a_step_displays_its_pour_and_litres() {
    let plan = Plans::search(capacities([8, 9, 10])).to_amount(1).unwrap();
    assert_eq!(plan[0].pour.to_string(), "C -> B");
    assert_eq!(plan[0].state.to_string(), "(0, 9, 1)");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn plans_for_any_triple(litres in uniform3(1..=200_u64)) {
        assert_plans_are_valid_and_shortest(capacities(litres));
    }
}
