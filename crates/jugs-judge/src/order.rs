//! What "smaller" means: by the largest capacity, then by A, B and C.
//!
//! The triples up to m are the first m³. Those whose largest capacity is m form a shell: for each
//! A below m, the m − 1 with C = m and then the m with B = m; last, the m² with A = m.

use jugs_core::Capacities;

/// How many triples are smaller.
pub(crate) fn rank(triple: Capacities) -> usize {
    let [a, b, c] = triple.litres().map(|litres| usize::from(litres) - 1);
    let inner = a.max(b).max(c);
    let within_a = match (a == inner, b == inner) {
        (true, _) => b * (inner + 1) + c,
        (false, true) => inner + c,
        (false, false) => b,
    };
    inner.pow(3) + a * (2 * inner + 1) + within_a
}

/// The triple with this rank, which must be below 200³.
pub(crate) fn unrank(rank: usize) -> Capacities {
    // The cube root, a bit at a time.
    let inner = (0..8).rev().fold(0_usize, |root, bit| {
        let larger = root | 1 << bit;
        if larger.pow(3) <= rank { larger } else { root }
    });
    let within_shell = rank - inner.pow(3);
    let a = inner.min(within_shell / (2 * inner + 1));
    let within_a = within_shell - a * (2 * inner + 1);
    let (b, c) = match (a == inner, within_a.checked_sub(inner)) {
        (true, _) => (within_a / (inner + 1), within_a % (inner + 1)),
        (false, Some(c)) => (inner, c),
        (false, None) => (within_a, inner),
    };
    Capacities::new(a as u64 + 1, b as u64 + 1, c as u64 + 1).expect("the rank is below 200³")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_count_every_triple_smallest_first() {
        let mut before = (0, [0; 3]);
        for index in 0..8_000_000 {
            let triple = unrank(index);
            let [a, b, c] = triple.litres();
            let key = (a.max(b).max(c), [a, b, c]);
            assert!(before < key && rank(triple) == index, "{triple}");
            before = key;
        }
    }
}
