//! The judge: its settings, its report, and the order of its work.

mod batch;
mod family;
mod folder;
mod process;
mod search;
mod shrink;
mod single;
mod verdict;

use std::{
    ffi::{OsStr, OsString},
    io,
    sync::atomic::AtomicBool,
    time::Duration,
};

use jugs_core::Capacities;

use self::search::Search;
pub use self::{
    family::Reaper,
    verdict::{Failure, Fault, Mismatch},
};
use crate::Suite;

/// A program, and how to judge it.
#[derive(Debug)]
pub struct Judge<'a> {
    /// What to run. No shell is involved.
    pub program: &'a OsStr,
    /// Its arguments.
    pub args: &'a [OsString],
    /// How it gets its input and gives its output.
    pub protocol: Protocol<'a>,
    /// Whether white space must be just as USACO wants it.
    pub exact: bool,
    /// What one run may use.
    pub limits: Limits,
    /// How many to run at once; 0 for one on each core.
    pub jobs: usize,
    /// Set this to kill every run and end with [`Error::Interrupted`].
    pub interrupt: &'a AtomicBool,
}

/// How a program gets its input and gives its output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol<'a> {
    /// One run for each case, on standard input and output.
    Standard,
    /// One run for each case, in a folder of its own, with `NAME.in` and `NAME.out`.
    Files(&'a str),
    /// One run for each job, with a case and an answer on each line.
    Batch,
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Wall-clock time.
    pub time: Duration,
    /// Peak resident bytes of any one process.
    pub memory: u64,
}

impl Limits {
    /// Bytes of output for one case: over a thousand times the longest answer.
    pub const OUTPUT: usize = 1 << 20;
}

/// The result of judging.
#[derive(Debug)]
pub struct Report {
    /// The cases of the suite up to and including the first failure, or all of them.
    pub tried: usize,
    /// `None` if the program passed.
    pub counterexample: Option<Counterexample>,
}

/// An input that breaks the program.
#[derive(Debug)]
pub struct Counterexample {
    /// The failure, after shrinking.
    pub failure: Failure,
    /// The case of the suite that failed first.
    pub found_at: Capacities,
    /// What is known about it.
    pub standing: Standing,
}

/// What is known about a [`Counterexample`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Every smaller input was tried, and passed.
    Smallest,
    /// Some smaller input that was not tried may fail too.
    MayNotBeSmallest,
    /// It failed in a batch, but passes alone.
    OnlyAfterOthers,
}

/// The judging itself went wrong, which says nothing about the program's answers.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The program could not be started.
    #[error("cannot run {}", .0.display())]
    Start(OsString, #[source] io::Error),
    /// A pipe, a temporary folder or a wait failed.
    #[error("cannot go on judging")]
    Io(#[from] io::Error),
    /// The threads could not be started.
    #[error("cannot start the jobs")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    /// [`Judge::interrupt`] was set.
    #[error("interrupted")]
    Interrupted,
}

impl Judge<'_> {
    /// Runs `suite` up to its first failure, and shrinks that unless it is the only case.
    ///
    /// `progress` is given the number of cases passed since its last call.
    ///
    /// # Errors
    ///
    /// If the judging itself goes wrong.
    pub fn run(&self, suite: &Suite, progress: &(dyn Fn(u64) + Sync)) -> Result<Report, Error> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs).build()?;
        let search = Search { judge: self, pool: &pool, progress };
        let found = match self.protocol {
            Protocol::Batch => search.in_batches(suite, 0..suite.size())?,
            _ => search.one_by_one(suite, 0..suite.size())?,
        };
        let Some(found) = found else {
            return Ok(Report { tried: suite.size(), counterexample: None });
        };

        let (tried, found_at) = (found.index + 1, found.failure.input);
        let (failure, standing) = if found.passes_alone {
            (found.failure, Standing::OnlyAfterOthers)
        } else {
            shrink::shrink(search.quietly(), suite, found)?
        };
        let counterexample = Some(Counterexample { failure, found_at, standing });
        Ok(Report { tried, counterexample })
    }
}
