//! `bitset-bfs`: a breadth-first search along the edges of the polygon of states.
//!
//! **Idea.** After any pour some jug is empty or full, so every state lies on one of five edges:
//! A empty, A full, B empty, B full, C empty. The corners are always reachable, and from any other
//! state only two pours lead to something other than a corner. A state on one of the three edges
//! where A and B both hold water is therefore only a turning point: one of its two pours brought
//! the search there, and the other is forced. The search makes the forced pour at once, and so
//! records only states in which A or B is empty.
//!
//! **Why the sizes suffice.** On each of those two edges the litres in C, 0 to 200, identify the
//! state, so one [`AmountSet`] an edge is the visited set, and that of "A empty" is the answer. A
//! state is queued only when its bit is first set, so the queue takes at most 2 × 201 entries.
//!
//! **Cost.** O(A + B) time, and under 2 KB of stack.

use crate::{AmountSet, Capacities};

/// Every amount that C can hold while A is empty, by breadth-first search.
///
/// ```
/// let answer = jugs_core::solve(jugs_core::Capacities::new(2, 5, 10)?);
/// assert!(answer.iter().eq(5..=10));
/// # Ok::<(), jugs_core::CapacityError>(())
/// ```
pub fn solve(capacities: Capacities) -> AmountSet {
    let [a, b, c] = capacities.litres();
    let (a, b) = (a.min(c), b.min(c));
    let mut queue = [(Edge::AEmpty, 0); QUEUE_SIZE];
    let mut search =
        Search { c, visited: &mut [AmountSet::default(); 2], queue: &mut queue, queued: 0 };

    // The corners. One with water in both A and B is entered by emptying its full jug into C.
    search.reach(Edge::AEmpty, 0);
    search.reach(Edge::AEmpty, b);
    search.reach(Edge::BEmpty, a);
    search.reach(Edge::AEmpty, b.min(c - a));
    search.reach(Edge::BEmpty, a.min(c - b));

    let mut front = 0;
    while let Some(&state) = search.queue[..search.queued].get(front) {
        match state {
            (Edge::AEmpty, held) => search.expand((Edge::AEmpty, a), (Edge::BEmpty, b), held),
            (Edge::BEmpty, held) => search.expand((Edge::BEmpty, b), (Edge::AEmpty, a), held),
        }
        front += 1;
    }
    search.visited[Edge::AEmpty as usize]
}

const QUEUE_SIZE: usize = 402;

#[derive(Clone, Copy)]
enum Edge {
    AEmpty,
    BEmpty,
}

struct Search<'a> {
    c: u8,
    /// For each edge, the litres in C of the states seen.
    visited: &'a mut [AmountSet; 2],
    /// A state is its edge and the litres held by the other of A and B.
    queue: &'a mut [(Edge, u8); QUEUE_SIZE],
    queued: usize,
}

impl Search<'_> {
    /// Makes both useful pours from a state in which one of A and B is empty and the other holds
    /// `held`. Each of the two comes as the edge on which it is empty, and its capacity.
    #[expect(clippy::inline_always, reason = "a copy for each edge predicts better")]
    #[inline(always)]
    fn expand(
        &mut self,
        (edge, empty_size): (Edge, u8),
        (other, other_size): (Edge, u8),
        held: u8,
    ) {
        // Pour the other jug into the empty one. If that fills it, empty it into C.
        match held.checked_sub(empty_size) {
            None => self.reach(other, held),
            Some(left) => self.reach(edge, left),
        }

        // Pour C into the empty jug.
        let in_c = self.c - held;
        if in_c < empty_size {
            // C runs dry. Empty the other jug into it.
            self.reach(other, in_c);
        } else {
            // Pour the full jug into the other. If that fills it, empty it into C.
            match (held + empty_size).checked_sub(other_size) {
                None => self.reach(edge, held + empty_size),
                Some(left) => self.reach(other, left),
            }
        }
    }

    #[inline]
    fn reach(&mut self, edge: Edge, held: u8) {
        if self.visited[edge as usize].insert(self.c - held) {
            self.queue[self.queued] = (edge, held);
            self.queued += 1;
        }
    }
}
