//! The registry. A solver listed in [`ALL`] is tested, verified and benchmarked.

mod euclid;
mod hash_bfs;
mod naive_dfs;
mod queue_bfs;

use jugs_core::{AmountSet, Capacities};

/// Every solver.
pub const ALL: &[Solver] = &[
    Solver::new("bitset-bfs", Role::Core, jugs_core::solve),
    Solver::new("rotation", Role::Core, jugs_core::rotation::solve),
    Solver::new("euclid", Role::Core, euclid::solve).audited_by(euclid::audit),
    Solver::new("queue-bfs", Role::Baseline, queue_bfs::solve),
    Solver::new("hash-bfs", Role::Baseline, hash_bfs::solve),
    REFERENCE,
];

/// The solver that all others are compared with.
pub const REFERENCE: Solver = Solver::new("naive-dfs", Role::Baseline, naive_dfs::solve);

/// The solvers of `jugs-core`.
pub fn core() -> Vec<Solver> {
    let is_core = |solver: &Solver| solver.role == Role::Core;
    ALL.iter().copied().filter(is_core).collect()
}

/// The solver with this name.
pub fn find(name: &str) -> Option<Solver> {
    ALL.iter().copied().find(|solver| solver.name == name)
}

/// Why a solver is here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is part of `jugs-core`, and verified by default.
    Core,
    /// It is for comparison, and verified on request.
    Baseline,
}

/// A named way from a triple to its answer.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    /// As given to `--solver`.
    pub name: &'static str,
    /// Why it is here.
    pub role: Role,
    /// What benchmarks time.
    pub solve: fn(Capacities) -> AmountSet,
    /// What the cross-check calls: `solve`, or a version that also asserts what a set cannot show.
    pub(crate) audit: fn(Capacities) -> AmountSet,
}

impl Solver {
    /// A solver whose answer is all that there is to check.
    pub const fn new(name: &'static str, role: Role, solve: fn(Capacities) -> AmountSet) -> Self {
        Self { name, role, solve, audit: solve }
    }

    const fn audited_by(self, audit: fn(Capacities) -> AmountSet) -> Self {
        Self { audit, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Domain, Golden, verify};

    #[test]
    fn the_cross_check_calls_the_audit() {
        let solver = REFERENCE.audited_by(|_| AmountSet::default());
        let report = verify(Domain::up_to(1).unwrap(), &[solver], Golden::None, &|_| ());
        assert!(!report.unwrap().passed());
    }
}
