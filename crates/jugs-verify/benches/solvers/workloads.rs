//! The inputs that are timed.

use jugs_core::{Capacities, LargeCapacities};
use jugs_verify::Domain;

pub(crate) struct Workload {
    pub(crate) name: &'static str,
    pub(crate) triples: fn() -> Vec<Capacities>,
    /// Too long for the baselines and for a quick run.
    pub(crate) is_whole_domain: bool,
}

pub(crate) fn all() -> [Workload; 6] {
    let workload = |name, is_whole_domain, triples| Workload { name, triples, is_whole_domain };
    [
        workload("sample", false, sample),
        workload("extremes", false, || Capacities::EXTREMES.into()),
        workload("in-order", false, fair_sample),
        workload("shuffled", false, || shuffled(fair_sample())),
        workload("all-in-order", true, || Domain::WHOLE.triples().collect()),
        workload("all-shuffled", true, || shuffled(Domain::WHOLE.triples().collect())),
    ]
}

fn sample() -> Vec<Capacities> {
    vec![Capacities::new(8, 9, 10).expect("in range")]
}

/// Every C for every 123rd pair of A and B. Whole runs of C keep the regularity of a real sweep,
/// and a stride near 200/φ spreads the pairs evenly.
fn fair_sample() -> Vec<Capacities> {
    let triples = Domain::WHOLE.triples().enumerate();
    let chosen = triples.filter(|(index, _)| index / 200 % 123 == 61);
    chosen.map(|(_, triple)| triple).collect()
}

fn shuffled(mut triples: Vec<Capacities>) -> Vec<Capacities> {
    fastrand::Rng::with_seed(2251).shuffle(&mut triples);
    triples
}

/// C is 10^`power`, A and B are in the golden ratio, which is Euclid's worst case, and three litres
/// are lacking to fill both, which makes the arcs long.
pub(crate) fn golden_triple(power: u32) -> LargeCapacities {
    let c = 10_u64.pow(power);
    let b = 618_033_988_749_894_848 / (LargeCapacities::MAX / c);
    LargeCapacities::new(c + 3 - b, b, c).expect("in range")
}
