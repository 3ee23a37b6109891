//! The reference solver: a recursive depth-first search that tries all six pours from every state.
//!
//! It knows no theorem and shares nothing with `jugs-core`, so that their agreement means
//! something.
//!
//! ```
//! let mut search = jugs_naive::Search::default();
//! assert_eq!(search.solve([8, 9, 10]), [1, 2, 8, 9, 10]);
//! assert_eq!(search.solve([2, 5, 10]), [5, 6, 7, 8, 9, 10]);
//! ```

/// A search that keeps its memory from one triple to the next.
pub struct Search {
    capacities: [usize; 3],
    /// Indexed by the litres in A and in B, which fix those in C. Every `u8` is in bounds.
    visited: Box<[[bool; 256]; 256]>,
    states: Vec<[usize; 3]>,
    amounts: Vec<usize>,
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
    pub fn solve(&mut self, capacities: [u8; 3]) -> &[usize] {
        self.capacities = capacities.map(usize::from);
        self.visit(0, 0, self.capacities[2]);

        self.amounts.clear();
        for [a, b, c] in self.states.drain(..) {
            self.visited[a][b] = false;
            if a == 0 {
                self.amounts.push(c);
            }
        }
        self.amounts.sort_unstable();
        &self.amounts
    }

    fn visit(&mut self, a: usize, b: usize, c: usize) {
        let state = [a, b, c];
        self.visited[a][b] = true;
        self.states.push(state);
        self.pour::<0, 1>(state);
        self.pour::<0, 2>(state);
        self.pour::<1, 0>(state);
        self.pour::<1, 2>(state);
        self.pour::<2, 0>(state);
        self.pour::<2, 1>(state);
    }

    fn pour<const FROM: usize, const TO: usize>(&mut self, mut state: [usize; 3]) {
        let poured = state[FROM].min(self.capacities[TO] - state[TO]);
        state[FROM] -= poured;
        state[TO] += poured;
        let [a, b, c] = state;
        if poured != 0 && !self.visited[a][b] {
            self.visit(a, b, c);
        }
    }
}
