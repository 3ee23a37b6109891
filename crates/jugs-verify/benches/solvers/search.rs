//! `pathfinding`: the search that a Rust user would otherwise pick.

use std::{
    hash::Hash,
    ops::{Add, Sub},
};

use jugs_core::{AmountSet, Capacities, Pour};
use pathfinding::prelude::bfs_reach;

pub(crate) fn solve(capacities: Capacities) -> AmountSet {
    amounts(capacities.litres()).collect()
}

/// The answer, in the order found. Generic, so that small capacities get small states.
pub(crate) fn amounts<N>(capacities: [N; 3]) -> impl Iterator<Item = N>
where
    N: Copy + Default + Ord + Hash + Add<Output = N> + Sub<Output = N>,
{
    let zero = N::default();
    let after_each_pour = move |state: &[N; 3]| {
        Pour::ALL.map(|pour| {
            let (mut next, from, to) = (*state, pour.from as usize, pour.to as usize);
            let poured = next[from].min(capacities[to] - next[to]);
            (next[from], next[to]) = (next[from] - poured, next[to] + poured);
            next
        })
    };
    bfs_reach([zero, zero, capacities[2]], after_each_pour)
        .filter(move |&[a, _, _]| a == zero)
        .map(|[_, _, c]| c)
}
