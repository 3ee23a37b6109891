use jugs_core::{Capacities, euclid, rotation};
use proptest::{array::uniform3, prelude::*};

use crate::{capacities, seeded, small_and_extreme};

fn assert_all_match_the_reference(search: &mut jugs_naive::Search, input: Capacities) {
    let expected = search.solve(input.litres());
    for solve in [jugs_core::solve, rotation::solve] {
        assert_eq!(Vec::from_iter(&solve(input)), expected, "{input}");
    }
    let answer = euclid::solve(input.into());
    let expected: Vec<_> = expected.iter().copied().map(u64::from).collect();
    assert_eq!(answer.len(), expected.len() as u64, "{input}");
    assert_eq!(Vec::from_iter(&answer), expected, "{input}");
    let members: Vec<_> = (0..=201).filter(|&n| answer.contains(n)).collect();
    assert_eq!(members, expected, "{input}");
}

#[test]
fn small_and_extreme_triples_match_the_reference() {
    let mut search = jugs_naive::Search::default();
    for input in small_and_extreme(30) {
        assert_all_match_the_reference(&mut search, input);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_triple_matches_the_reference(litres in uniform3(1..=200_u64)) {
        assert_all_match_the_reference(&mut jugs_naive::Search::default(), capacities(litres));
    }
}
