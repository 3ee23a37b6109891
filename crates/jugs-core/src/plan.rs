//! The fewest pours to each amount: a breadth-first search over all six pours.
//!
//! The solvers' short cuts keep the answer but not the number of pours, so this search takes none.

use core::ops::Deref;

use crate::{AmountSet, Capacities, Pour, State};

/// Every state lies on the polygon's boundary, which has A + B + L ≤ 600 points.
const MAX_STATES: usize = 600;

/// A pour, and the state that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// What is poured where.
    pub pour: Pour,
    /// The jugs afterwards.
    pub state: State,
}

/// Every reachable state, with a shortest way to it.
///
/// ```
/// let plans = jugs_core::Plans::search(jugs_core::Capacities::new(8, 9, 10)?);
/// let plan = plans.to_amount(2).expect("2 is reachable");
/// assert_eq!(plan.len(), 2);
/// assert_eq!(plan[0].pour.to_string(), "C -> A");
/// assert_eq!(plan[1].state.litres(), [0, 8, 2]);
/// assert!(plans.to_amount(3).is_none());
/// # Ok::<(), jugs_core::CapacityError>(())
/// ```
pub struct Plans {
    /// In the order found, so the start is first. Its pour and parent mean nothing.
    nodes: [Node; MAX_STATES],
    len: usize,
}

#[derive(Clone, Copy)]
struct Node {
    step: Step,
    parent: usize,
    pours: usize,
}

impl Plans {
    /// Searches from the start.
    pub fn search(capacities: Capacities) -> Self {
        let start = Node {
            step: Step { pour: Pour::ALL[0], state: State::start(capacities) },
            parent: 0,
            pours: 0,
        };
        let mut nodes = [start; MAX_STATES];
        let mut len = 1;
        // For each amount in A, the amounts in B seen with it.
        let mut visited = [AmountSet::default(); 256];
        visited[0].insert(0);

        let mut parent = 0;
        while let Some(&Node { step, pours, .. }) = nodes[..len].get(parent) {
            for (pour, state) in Pour::ALL.into_iter().zip(step.state.successors()) {
                let [a, b, _] = state.litres();
                if visited[usize::from(a)].insert(b) {
                    nodes[len] = Node { step: Step { pour, state }, parent, pours: pours + 1 };
                    len += 1;
                }
            }
            parent += 1;
        }
        Self { nodes, len }
    }

    /// Every reachable state, nearest first.
    pub fn states(&self) -> impl Iterator<Item = State> {
        self.nodes[..self.len].iter().map(|node| node.step.state)
    }

    /// The fewest pours that leave A empty and `amount` in C, if any do.
    pub fn to_amount(&self, amount: u8) -> Option<Plan> {
        let is_goal = |state: State| matches!(state.litres(), [0, _, c] if c == amount);
        let mut node = self.nodes[self.states().position(is_goal)?];
        let mut plan = Plan { steps: [node.step; MAX_STATES], len: node.pours };
        for step in plan.steps[..node.pours].iter_mut().rev() {
            *step = node.step;
            node = self.nodes[node.parent];
        }
        Some(plan)
    }
}

/// Pours from the start, in order. It is used as a slice of [`Step`]s.
pub struct Plan {
    steps: [Step; MAX_STATES],
    len: usize,
}

impl Deref for Plan {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.steps[..self.len]
    }
}
