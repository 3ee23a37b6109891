//! Looks for a smaller failing case, within a fixed number of runs so that the result is
//! repeatable.

use std::collections::HashSet;

use jugs_core::Capacities;

use super::{
    Error, Failure, Fault, Standing,
    search::{Found, Search},
};
use crate::{
    Suite,
    order::{rank, unrank},
};

/// A fraction of a second for a compiled program.
const RUNS: usize = 300;
/// What a time-out counts for, since it takes seconds.
const RUNS_PER_TIME_OUT: usize = 100;

pub(super) fn shrink(
    search: Search<'_>,
    suite: &Suite,
    found: Found,
) -> Result<(Failure, Standing), Error> {
    let Found { index, mut failure, .. } = found;
    // Every triple of a lower rank than this has passed, and so have those in `passed`.
    let cleared = index.min(suite.prefix);
    let mut passed: HashSet<_> = suite.rest[..index - cleared].iter().copied().collect();
    let mut runs = if suite.size() == 1 { 0 } else { RUNS };

    loop {
        let is_open = |triple: &Capacities| rank(*triple) >= cleared && !passed.contains(triple);
        let smaller = (cleared..rank(failure.input)).map(unrank).filter(is_open);
        let mut candidates: Vec<_> = smaller.take(runs + 1).collect();
        let is_exhaustive = candidates.len() <= runs;
        if !is_exhaustive {
            candidates = neighbours(failure.input).into_iter().filter(is_open).take(runs).collect();
        }

        let candidates = Suite::of(candidates);
        let Some(smaller) = search.one_by_one(&candidates, 0..candidates.size())? else {
            let standing =
                if is_exhaustive { Standing::Smallest } else { Standing::MayNotBeSmallest };
            return Ok((failure, standing));
        };
        passed.extend(&candidates.rest[..smaller.index]);
        failure = smaller.failure;
        let cost = if failure.fault == Fault::Time { RUNS_PER_TIME_OUT } else { 1 };
        runs = runs.saturating_sub(smaller.index + cost);
    }
}

/// Smaller triples that are like `triple`, smallest first. Lowering several capacities by the same
/// amount keeps the differences between them, and dividing all keeps their ratios.
fn neighbours(triple: Capacities) -> Vec<Capacities> {
    let litres = triple.litres().map(u64::from);
    let lowered = (1..8).flat_map(|jugs: u64| {
        (0..8).map(move |power| {
            [0, 1, 2].map(|jug| litres[jug].saturating_sub((jugs >> jug & 1) << power).max(1))
        })
    });
    let divided = [2, 3, 5, 7].map(|divisor| litres.map(|n| n.div_ceil(divisor)));
    let mut neighbours: Vec<_> = lowered
        .chain(divided)
        .filter_map(|[a, b, c]| Capacities::new(a, b, c).ok())
        .filter(|&neighbour| neighbour != triple)
        .collect();
    neighbours.sort_unstable_by_key(|&neighbour| rank(neighbour));
    neighbours.dedup();
    neighbours
}
