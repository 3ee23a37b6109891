//! Which triples a program is tried on, and in what order.

use std::{collections::HashSet, iter};

use jugs_core::{Capacities, CapacityError};

use crate::order::{rank, unrank};

/// A second or two for a compiled program.
const STANDARD_SIZE: usize = 2000;
/// Every triple up to 8. The mistakes seen in published solutions all show by 3.
const STANDARD_PREFIX: usize = 8 * 8 * 8;

/// Distinct triples in a fixed order.
#[derive(Clone, Debug)]
pub struct Suite {
    /// It starts with this many smallest triples, smallest first.
    pub(crate) prefix: usize,
    pub(crate) rest: Vec<Capacities>,
}

impl Suite {
    /// Every triple up to `max`, smallest first.
    ///
    /// # Errors
    ///
    /// If `max` is not a capacity.
    pub fn all(max: u64) -> Result<Self, CapacityError> {
        Ok(Self { prefix: rank(Capacities::new(max, max, max)?) + 1, rest: Vec::new() })
    }

    /// Up to 2,000 triples up to `max`: the smallest, then hard ones, then a seeded spread.
    ///
    /// # Errors
    ///
    /// If `max` is not a capacity.
    pub fn standard(max: u64) -> Result<Self, CapacityError> {
        let all = Self::all(max)?;
        if all.size() <= STANDARD_SIZE {
            return Ok(all);
        }
        let mut seen = HashSet::new();
        let rest = hard(max)
            .into_iter()
            .chain(spread(max))
            .filter_map(|[a, b, c]| Capacities::new(a, b, c).ok())
            .filter(|&triple| (STANDARD_PREFIX..all.size()).contains(&rank(triple)))
            .filter(|&triple| seen.insert(triple))
            .take(STANDARD_SIZE - STANDARD_PREFIX);
        Ok(Self { prefix: STANDARD_PREFIX, rest: rest.collect() })
    }

    /// One triple.
    pub fn single(triple: Capacities) -> Self {
        Self::of(vec![triple])
    }

    pub(crate) fn of(triples: Vec<Capacities>) -> Self {
        Self { prefix: 0, rest: triples }
    }

    /// How many triples there are.
    pub fn size(&self) -> usize {
        self.prefix + self.rest.len()
    }

    pub(crate) fn get(&self, index: usize) -> Capacities {
        match index.checked_sub(self.prefix) {
            None => unrank(index),
            Some(index) => self.rest[index],
        }
    }
}

fn hard(max: u64) -> Vec<[u64; 3]> {
    let ends = [1, 2, max - 1, max];
    let mut cases: Vec<_> = (0..64).map(|i| [i / 16, i / 4 % 4, i % 4].map(|i| ends[i])).collect();

    for boundary in [32, 64, 128, 192] {
        for n in boundary - 1..=boundary + 1 {
            cases.extend([[1, n, n], [n, 1, n], [n, n, n], [2, n, max], [n, 3, max]]);
        }
    }
    cases.extend(Capacities::EXTREMES.map(|extreme| extreme.litres().map(u64::from)));

    // With C just under A + B, the answer changes most from one litre to the next.
    for (a, b) in [(5, 8), (13, 21), (55, 89), (30, 42), (99, 100), (3, 196)] {
        for c in a + b - 4..=a + b + 1 {
            cases.extend([[a, b, c], [b, a, c]]);
        }
    }
    for factor in [2, 3, 7, 10, 20] {
        for triple in [[3, 5, 8], [8, 9, 10], [2, 5, 10], [5, 3, 7]] {
            let [a, b, c] = triple.map(|litres| litres * factor);
            cases.extend([[a, b, c], [a, b, c - 1]]);
        }
    }
    cases
}

/// Most random triples have short answers, so every other one has C near A + B.
fn spread(max: u64) -> impl Iterator<Item = [u64; 3]> {
    let mut random = fastrand::Rng::with_seed(2251);
    let pairs = iter::repeat_with(move || {
        let anywhere = [(); 3].map(|()| random.u64(1..=max));
        let c = random.u64(2..=max);
        let a = random.u64(1..c);
        [anywhere, [a, c - a + random.u64(0..8), c]]
    });
    pairs.flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn triples(suite: &Suite) -> Vec<[u8; 3]> {
        (0..suite.size()).map(|i| suite.get(i).litres()).collect()
    }

    #[test]
    fn the_standard_suite_is_distinct_and_within_its_bound() {
        for (max, size) in [(1, 1), (8, 512), (12, 1728), (13, 2000), (20, 2000), (200, 2000)] {
            let triples = triples(&Suite::standard(max.into()).unwrap());
            assert_eq!(triples.len(), size);
            assert_eq!(triples.iter().collect::<HashSet<_>>().len(), size);
            assert_eq!(triples.iter().flatten().max(), Some(&max));
        }
    }

    #[test]
    fn the_smallest_come_first_and_the_hard_ones_next() {
        let triples = triples(&Suite::standard(200).unwrap());
        assert_eq!(triples[..3], [[1, 1, 1], [1, 1, 2], [1, 2, 1]]);
        assert_eq!(triples[511..514], [[8, 8, 8], [1, 1, 199], [1, 1, 200]]);
        for hard in [[200; 3], [1, 64, 64], [3, 199, 200], [5, 197, 200], [55, 89, 143]] {
            assert!(triples[..750].contains(&hard), "{hard:?}");
        }
    }
}
