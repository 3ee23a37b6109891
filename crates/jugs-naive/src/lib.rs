//! The reference solver: a recursive depth-first search that tries all six pours from every state.
//!
//! It knows no theorem and shares nothing with `jugs-core`, so that their agreement means something.
//!
//! ```
//! let mut search = jugs_naive::Search::default();
//! assert_eq!(search.solve([8, 9, 10]), [1, 2, 8, 9, 10]);
//! assert_eq!(search.solve([2, 5, 10]), [5, 6, 7, 8, 9, 10]);
//! ```

/// Litres in jugs A, B and C.
type Litres = [u8; 3];

/// A search that keeps its memory from one triple to the next.
pub struct Search {
    capacities: Litres,
    /// Indexed by the litres in A and in B, which fix those in C. Every `u8` is in bounds.
    visited: Box<[[bool; 256]; 256]>,
    states: Vec<Litres>,
    amounts: Vec<u8>,
}

impl Default for Search {
    fn default() -> Self {
        Self {
            capacities: [0; 3],
            visited: vec![[false; 256]; 256].try_into().expect("256 rows"),
            states: Vec::new(),
            amounts: Vec::new(),
        }
    }
}

impl Search {
    /// Every amount that C can hold while A is empty, ascending.
    pub fn solve(&mut self, capacities: Litres) -> &[u8] {
        self.capacities = capacities;
        self.visit([0, 0, capacities[2]]);

        self.amounts.clear();
        for [a, b, c] in self.states.drain(..) {
            self.visited[usize::from(a)][usize::from(b)] = false;
            if a == 0 {
                self.amounts.push(c);
            }
        }
        self.amounts.sort_unstable();
        &self.amounts
    }

    fn visit(&mut self, state: Litres) {
        self.visited[usize::from(state[0])][usize::from(state[1])] = true;
        self.states.push(state);
        self.pour::<0, 1>(state);
        self.pour::<0, 2>(state);
        self.pour::<1, 0>(state);
        self.pour::<1, 2>(state);
        self.pour::<2, 0>(state);
        self.pour::<2, 1>(state);
    }

    fn pour<const FROM: usize, const TO: usize>(&mut self, mut state: Litres) {
        let poured = state[FROM].min(self.capacities[TO] - state[TO]);
        state[FROM] -= poured;
        state[TO] += poured;
        if !self.visited[usize::from(state[0])][usize::from(state[1])] {
            self.visit(state);
        }
    }
}
