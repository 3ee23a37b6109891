use jugs_core::{Capacities, euclid, rotation};
use proptest::{array::uniform3, prelude::*};

use crate::{capacities, seeded, small_and_extreme};

fn assert_all_match_the_reference(search: &mut jugs_naive::Search, input: Capacities) {
    let expected: Vec<_> = search.solve(input.litres()).iter().map(|&n| n as u64).collect();
    let is_expected = |amounts: &mut dyn Iterator<Item = u64>| amounts.eq(expected.iter().copied());
    for solve in [jugs_core::solve, rotation::solve] {
        assert!(is_expected(&mut solve(input).iter().map(u64::from)), "{input}");
    }
    let answer = euclid::solve(input.into());
    assert_eq!(answer.len(), expected.len() as u64, "{input}");
    assert!(is_expected(&mut answer.iter()), "{input}");
    assert!(is_expected(&mut (0..=201).filter(|&n| answer.contains(n))), "{input}");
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
