//! `hash-bfs`: the usual Python solution, a queue and a hash set.

use std::collections::{HashSet, VecDeque};

use jugs_core::{AmountSet, Capacities, State};

pub(super) fn solve(capacities: Capacities) -> AmountSet {
    let start = State::start(capacities);
    let mut visited = HashSet::from([start.litres()]);
    let mut queue = VecDeque::from([start]);
    while let Some(state) = queue.pop_front() {
        for next in state.successors() {
            if next != state && visited.insert(next.litres()) {
                queue.push_back(next);
            }
        }
    }
    let with_a_empty = visited.into_iter().filter(|&[a, _, _]| a == 0);
    with_a_empty.map(|[_, _, amount]| amount).collect()
}
