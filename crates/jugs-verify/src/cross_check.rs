//! The parallel pass: every solver against the reference, handed on in table order.

use jugs_core::{AmountSet, Capacities};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::{
    Domain, Error, TABLE_HEADER, panics,
    solvers::{REFERENCE, Solver},
    table::{self, Row},
};

/// Enough disagreements to see a pattern, and few enough to read.
const EXAMPLES: usize = 5;

/// How the solvers fared. It does not depend on the number of threads.
#[derive(Debug, PartialEq, Eq)]
pub struct CrossCheck {
    /// How many triples were to be checked.
    pub domain_size: u64,
    /// How many were, counted as their rows came back.
    pub checked: u64,
    /// One for each solver, in the order given.
    pub solvers: Vec<SolverVerdict>,
    /// The SHA-256 of the reference's table, in hexadecimal.
    pub table_sha256: String,
}

impl CrossCheck {
    /// Whether every triple was checked and every solver agreed.
    pub fn passed(&self) -> bool {
        self.checked == self.domain_size && all_agree(&self.solvers)
    }
}

/// How one solver fared.
#[derive(Debug, PartialEq, Eq)]
pub struct SolverVerdict {
    /// Its name in the registry.
    pub name: &'static str,
    /// On how many triples it differed from the reference or panicked.
    pub disagreements: u64,
    /// The first few of them, in table order.
    pub examples: Vec<Disagreement>,
}

impl SolverVerdict {
    fn blank(solver: &Solver) -> Self {
        Self { name: solver.name, disagreements: 0, examples: Vec::new() }
    }

    fn record(&mut self, count: u64, examples: impl IntoIterator<Item = Disagreement>) {
        self.disagreements += count;
        let room = EXAMPLES - self.examples.len();
        self.examples.extend(examples.into_iter().take(room));
    }
}

fn all_agree(verdicts: &[SolverVerdict]) -> bool {
    verdicts.iter().all(|verdict| verdict.disagreements == 0)
}

/// A triple on which a solver did not give the reference's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disagreement {
    /// The triple.
    pub capacities: Capacities,
    /// The reference's answer.
    pub expected: AmountSet,
    /// What the solver did.
    pub outcome: Outcome,
}

/// What a solver did on a triple.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It gave this answer.
    Answered(AmountSet),
    /// It panicked, with this place and message.
    Panicked(String),
}

/// The triples with one A and one B: the unit of parallel work.
struct Block {
    rows: Vec<Row>,
    text: Vec<u8>,
    verdicts: Vec<SolverVerdict>,
}

/// The triples with one A. At most two slabs exist at a time, which bounds the memory.
pub(crate) struct Slab {
    pub(crate) a: u8,
    blocks: Vec<Block>,
}

impl Slab {
    pub(crate) fn rows(&self) -> impl Iterator<Item = &Row> {
        self.blocks.iter().flat_map(|block| &block.rows)
    }

    /// The rows as lines of the table, in pieces.
    pub(crate) fn text(&self) -> impl Iterator<Item = &[u8]> {
        self.blocks.iter().map(|block| block.text.as_slice())
    }

    pub(crate) fn agreed(&self) -> bool {
        self.blocks.iter().all(|block| all_agree(&block.verdicts))
    }
}

/// Checks `domain`, and gives each slab to `consume` in table order.
pub(crate) fn cross_check(
    domain: Domain,
    solvers: &[Solver],
    progress: &(dyn Fn(u64) + Sync),
    mut consume: impl FnMut(&Slab) -> Result<(), Error> + Send,
) -> Result<CrossCheck, Error> {
    let mut checked = 0;
    let mut verdicts: Vec<_> = solvers.iter().map(SolverVerdict::blank).collect();
    let mut table_hash = Sha256::new_with_prefix(TABLE_HEADER);

    let [mut a_range, ..] = domain.ranges();
    let mut check_next_slab = || a_range.next().map(|a| check_slab(domain, solvers, a));
    let mut next = check_next_slab();
    while let Some(slab) = next {
        // Hashing and consuming must go in order, so they overlap with the next slab's work.
        let hash = || slab.text().for_each(|text| table_hash.update(text));
        let consumed;
        (((), consumed), next) =
            rayon::join(|| rayon::join(hash, || consume(&slab)), &mut check_next_slab);
        consumed?;

        let rows = slab.rows().count() as u64;
        checked += rows;
        progress(rows);
        for block in slab.blocks {
            for (total, part) in verdicts.iter_mut().zip(block.verdicts) {
                total.record(part.disagreements, part.examples);
            }
        }
    }
    Ok(CrossCheck {
        domain_size: domain.size(),
        checked,
        solvers: verdicts,
        table_sha256: hex::encode(table_hash.finalize()),
    })
}

fn check_slab(domain: Domain, solvers: &[Solver], a: u8) -> Slab {
    let [_, b_range, _] = domain.ranges();
    // Blocks differ in cost, so any one may be stolen: no thread waits long at a slab's end.
    let blocks = b_range
        .into_par_iter()
        .with_max_len(1)
        .map(|b| check_block(domain.triples_with(a, b), solvers))
        .collect();
    Slab { a, blocks }
}

fn check_block(triples: impl Iterator<Item = Capacities>, solvers: &[Solver]) -> Block {
    let rows: Vec<Row> = triples.map(|triple| (triple, (REFERENCE.solve)(triple))).collect();
    Block {
        text: table::rows_text(&rows),
        verdicts: solvers.iter().map(|s| check_solver(s, &rows)).collect(),
        rows,
    }
}

fn check_solver(solver: &Solver, rows: &[Row]) -> SolverVerdict {
    let mut verdict = SolverVerdict::blank(solver);
    for &(capacities, expected) in rows {
        let outcome = match panics::catch(|| (solver.audit)(capacities)) {
            Ok(answer) if answer == expected => continue,
            Ok(answer) => Outcome::Answered(answer),
            Err(message) => Outcome::Panicked(message),
        };
        let disagreement = Disagreement { capacities, expected, outcome };
        verdict.record(1, [disagreement]);
    }
    verdict
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_count_is_a_failure() {
        let passes_with = |checked| {
            let result = CrossCheck {
                domain_size: 8,
                checked,
                solvers: Vec::new(),
                table_sha256: String::new(),
            };
            result.passed()
        };
        assert_eq!([7, 8, 9].map(passes_with), [false, true, false]);
    }
}
