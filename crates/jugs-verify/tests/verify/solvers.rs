//! What must hold for every registered solver.

use jugs_core::{AmountSet, euclid, rotation};
use jugs_verify::{
    Domain, Golden,
    solvers::{self, ALL, REFERENCE},
};
use proptest::{
    array::uniform3,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use rayon::prelude::*;

use crate::{capacities, committed_fixtures, up_to, verify};

/// Each solver's answer, with its name for the failure message.
fn answers(litres: [u64; 3]) -> impl Iterator<Item = (&'static str, AmountSet)> {
    ALL.iter().map(move |s| (s.name, (s.solve)(capacities(litres))))
}

fn assert_all_answer(litres: [u64; 3], expected: impl IntoIterator<Item = u64>) {
    let expected: Vec<_> = expected.into_iter().collect();
    for (name, answer) in answers(litres) {
        let answer: Vec<_> = answer.iter().map(u64::from).collect();
        assert_eq!(answer, expected, "{name} on {litres:?}");
    }
}

#[test]
fn the_registry_finds_each_solver_by_name() {
    for solver in ALL {
        assert_eq!(solvers::find(solver.name).unwrap().name, solver.name);
    }
    assert!(solvers::find("bfs").is_none());
    let core: Vec<_> = solvers::core().iter().map(|solver| solver.name).collect();
    assert!(core.starts_with(&["bitset-bfs", "rotation", "euclid"]));
    assert!(!core.contains(&"hash-bfs"));
}

#[test]
fn both_samples() {
    assert_all_answer([8, 9, 10], [1, 2, 8, 9, 10]);
    assert_all_answer([2, 5, 10], [5, 6, 7, 8, 9, 10]);
}

#[test]
fn every_row_of_the_committed_fixtures() {
    for (name, rows) in [("small.csv", 8000), ("edges.csv", 13 * 13 * 13 + 2)] {
        let mut reader = csv::Reader::from_path(committed_fixtures().join(name)).unwrap();
        let table: Vec<(u64, u64, u64, String)> =
            reader.deserialize().map(Result::unwrap).collect();
        assert_eq!(table.len(), rows);
        for (a, b, c, amounts) in table {
            assert_all_answer([a, b, c], amounts.split(' ').map(|n| n.parse().unwrap()));
        }
    }
}

#[test]
fn usaco_domain_agrees_and_has_the_known_hash() {
    let report = verify(up_to(20), ALL, Golden::None);
    assert!(report.passed(), "{report:?}");
    assert_eq!(report.cross_check.checked, 8000);
    assert_eq!(
        report.cross_check.table_sha256,
        "23aadf92adacd1b49237d4f0d7b80f2dd16cabb53bdbdb465e90f8e78386e7df"
    );
}

/// `verify` asks `euclid` about only some amounts of each triple.
#[test]
#[ignore = "asks 812,000,000 questions; `cargo xtask ci` runs it"]
fn euclid_knows_every_member_on_the_whole_domain() {
    let members: usize = (1..=200)
        .into_par_iter()
        .flat_map_iter(|a| {
            Domain::between(capacities([a, 1, 1]), capacities([a, 200, 200])).triples()
        })
        .map(|triple| {
            let answer = euclid::solve(triple.into());
            let members: AmountSet =
                (0..=triple.litres()[2]).filter(|&amount| answer.contains(amount.into())).collect();
            assert_eq!(members, rotation::solve(triple), "{triple}");
            members.len()
        })
        .sum();
    assert_eq!(members, 94_733_064);
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(2251),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn all_agree_with_the_reference(litres in uniform3(1..=200_u64)) {
        assert_all_answer(litres, (REFERENCE.solve)(capacities(litres)).iter().map(u64::from));
    }

    #[test]
    fn b_can_be_empty_or_as_full_as_possible([a, b, c] in uniform3(1..=200_u8)) {
        for (name, answer) in answers([a, b, c].map(u64::from)) {
            prop_assert!(answer.contains(c) && answer.contains(c - b.min(c)), "{}", name);
        }
    }

    #[test]
    fn scaling_the_capacities_scales_the_answer(
        (k, litres) in (2..=20_u8).prop_flat_map(|k| (Just(k), uniform3(1..=200 / k)))
    ) {
        let scaled = answers(litres.map(|n| u64::from(n * k)));
        for ((name, answer), (_, scaled)) in answers(litres.map(u64::from)).zip(scaled) {
            prop_assert!(answer.iter().map(|amount| amount * k).eq(&scaled), "{}", name);
        }
    }

    #[test]
    fn capacity_beyond_c_changes_nothing([a, b, c] in uniform3(1..=200_u64)) {
        prop_assert!(answers([a, b, c]).eq(answers([a.min(c), b.min(c), c])));
    }

    #[test]
    fn enough_water_gives_the_multiples_of_the_gcd(
        a in 1..=100_u64, b in 1..=100_u64, spare in 0..=100_u64
    ) {
        let c = (a + b + spare).min(200);
        let gcd = (1..=a).rfind(|n| a % n == 0 && b % n == 0).unwrap();
        assert_all_answer([a, b, c], (c - b..=c).filter(|amount| (c - amount) % gcd == 0));
    }
}
