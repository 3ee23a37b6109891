//! Planted faults, which show that the cross-check can fail.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use jugs_core::{AmountSet, Capacities, solve};
use jugs_verify::{
    Disagreement, Domain, Golden, Outcome, SolverVerdict,
    solvers::{REFERENCE, Role, Solver},
};
use rayon::ThreadPoolBuilder;

use crate::{capacities, up_to, verify};

pub(crate) fn planted(solve: fn(Capacities) -> AmountSet) -> Solver {
    Solver::new("planted", Role::Core, solve)
}

pub(crate) fn wrong_only_at<const A: u8, const B: u8, const C: u8>(input: Capacities) -> AmountSet {
    if input.litres() == [A, B, C] { AmountSet::default() } else { solve(input) }
}

/// The verdict on a faulty solver, which must not rub off on a sound one beside it.
fn catch(domain: Domain, faulty: fn(Capacities) -> AmountSet) -> SolverVerdict {
    let mut report = verify(domain, &[REFERENCE, planted(faulty)], Golden::None);
    assert!(!report.passed());
    assert_eq!(report.cross_check.checked, domain.size());
    assert_eq!(report.cross_check.solvers[0].disagreements, 0);
    report.cross_check.solvers.remove(1)
}

fn triples(verdict: &SolverVerdict) -> Vec<[u8; 3]> {
    let examples = verdict.examples.iter();
    examples.map(|example| example.capacities.litres()).collect()
}

#[test]
fn one_wrong_triple_is_found_wherever_it_is() {
    let top = Domain::between(capacities([200; 3]), capacities([191; 3]));
    for (verdict, triple) in [
        (catch(up_to(12), wrong_only_at::<1, 1, 1>), [1, 1, 1]),
        (catch(up_to(12), wrong_only_at::<6, 7, 5>), [6, 7, 5]),
        (catch(up_to(12), wrong_only_at::<12, 12, 12>), [12; 3]),
        (catch(top, wrong_only_at::<200, 200, 200>), [200; 3]),
    ] {
        assert_eq!((verdict.disagreements, triples(&verdict)), (1, vec![triple]));
    }
}

#[test]
fn an_added_amount_is_found() {
    let verdict = catch(up_to(3), |input| solve(input).iter().chain([201]).collect());
    assert_eq!(verdict.disagreements, 27);
    let first = Disagreement {
        capacities: capacities([1, 1, 1]),
        expected: [0, 1].into_iter().collect(),
        outcome: Outcome::Answered([0, 1, 201].into_iter().collect()),
    };
    assert_eq!(verdict.examples[0], first);
}

#[test]
fn a_dropped_amount_is_found_alike_on_any_number_of_threads() {
    for threads in [1, 2, 7] {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        let without_zero = |input| solve(input).iter().filter(|&amount| amount > 0).collect();
        let verdict = pool.unwrap().install(|| catch(up_to(30), without_zero));
        // C can be emptied into B exactly when B ≥ C.
        assert_eq!(verdict.disagreements, 30 * (30 * 31 / 2));
        let first_five = [[1, 1, 1], [1, 2, 1], [1, 2, 2], [1, 3, 1], [1, 3, 2]];
        assert_eq!(triples(&verdict), first_five);
    }
}

#[test]
fn a_panic_is_reported_with_its_triple() {
    let verdict = catch(up_to(5), |input| {
        assert!(input.litres() != [2, 3, 4], "planted panic");
        solve(input)
    });
    assert_eq!(triples(&verdict), [[2, 3, 4]]);
    let Outcome::Panicked(message) = &verdict.examples[0].outcome else {
        panic!("{verdict:?}");
    };
    assert!(message.contains("planted panic") && message.contains("faults.rs"));
}

#[test]
fn progress_adds_up_to_the_domain() {
    let done = AtomicU64::new(0);
    let progress = |triples| _ = done.fetch_add(triples, Relaxed);
    jugs_verify::verify(up_to(7), &[], Golden::None, &progress).unwrap();
    assert_eq!(done.into_inner(), 343);
}

#[test]
fn a_domain_is_a_box_in_table_order() {
    let domain = Domain::between(capacities([3, 5, 8]), capacities([2, 5, 9]));
    let triples: Vec<_> = domain.triples().map(Capacities::litres).collect();
    assert_eq!(triples, [[2, 5, 8], [2, 5, 9], [3, 5, 8], [3, 5, 9]]);
    assert_eq!(Domain::WHOLE.size(), 8_000_000);
    assert!(Domain::up_to(0).is_err() && Domain::up_to(201).is_err());
}
