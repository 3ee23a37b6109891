//! Tests of the harness, and of every solver in the registry.

mod faults;
mod golden;
mod solvers;

use std::path::PathBuf;

use jugs_core::Capacities;
use jugs_verify::{Domain, Golden, Report, solvers::Solver};

fn capacities([a, b, c]: [u64; 3]) -> Capacities {
    Capacities::new(a, b, c).unwrap()
}

fn up_to(max: u64) -> Domain {
    Domain::up_to(max).unwrap()
}

fn verify(domain: Domain, solvers: &[Solver], golden: Golden<'_>) -> Report {
    jugs_verify::verify(domain, solvers, golden, &|_| ()).unwrap()
}

fn committed_fixtures() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../fixtures"].iter().collect()
}
