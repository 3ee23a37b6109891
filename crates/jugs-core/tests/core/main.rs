//! Tests of the public interface. `jugs-verify` adds those that cover every registered solver.

mod euclid;
mod plans;
mod solvers;
mod types;

use jugs_core::Capacities;
use proptest::test_runner::{Config, RngSeed};

fn capacities([a, b, c]: [u64; 3]) -> Capacities {
    Capacities::new(a, b, c).unwrap()
}

/// Every triple up to `max`, then the extreme cases.
fn small_and_extreme(max: u64) -> impl Iterator<Item = Capacities> {
    (0..max.pow(3))
        .map(move |i| capacities([i / max / max, i / max % max, i % max].map(|n| n + 1)))
        .chain(Capacities::EXTREMES)
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2251), failure_persistence: None, ..Config::default() }
}
