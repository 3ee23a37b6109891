//! `queue-bfs`: the usual C++ solution, a queue and a two-dimensional table.

use std::collections::VecDeque;

use jugs_core::{AmountSet, Capacities, State};

pub(super) fn solve(capacities: Capacities) -> AmountSet {
    // A table of just this triple's size, since clearing it is much of the cost.
    let [a, b, c] = capacities.litres().map(usize::from);
    let width = b.min(c) + 1;
    let mut visited = vec![false; (a.min(c) + 1) * width];
    visited[0] = true;

    let mut answer = AmountSet::default();
    let mut queue = VecDeque::from([State::start(capacities)]);
    while let Some(state) = queue.pop_front() {
        if let [0, _, amount] = state.litres() {
            answer.insert(amount);
        }
        for next in state.successors() {
            let [a, b, _] = next.litres().map(usize::from);
            if !std::mem::replace(&mut visited[a * width + b], true) {
                queue.push_back(next);
            }
        }
    }
    answer
}
