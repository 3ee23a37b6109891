//! Finds the first failure in suite order, however many jobs run and whichever ends first.

use std::{
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::{Duration, Instant},
};

use rayon::ThreadPool;

use super::{
    Error, Failure, Fault, Judge,
    batch::{Share, Trouble},
};
use crate::Suite;

/// Suspect cases are split this many ways. Passing is cheap and timing out is not, so it is more
/// than two.
const SPLIT: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub(super) judge: &'a Judge<'a>,
    pub(super) pool: &'a ThreadPool,
    pub(super) progress: &'a (dyn Fn(u64) + Sync),
}

pub(super) struct Found {
    pub(super) index: usize,
    pub(super) failure: Failure,
    pub(super) passes_alone: bool,
}

impl Search<'_> {
    /// For runs that are no progress through the suite.
    pub(super) fn quietly(self) -> Self {
        Self { progress: &|_| (), ..self }
    }

    /// Starts the program once for each case.
    pub(super) fn one_by_one(
        self,
        suite: &Suite,
        mut cases: Range<usize>,
    ) -> Result<Option<Found>, Error> {
        let mut jobs = self.pool.current_num_threads().min(cases.len());
        while let Some(mut found) = self.race(suite, &cases, jobs)? {
            if found.failure.fault != Fault::Time || jobs == 1 {
                return Ok(Some(found));
            }
            // The other jobs may have slowed it down. If so, there are too many.
            if let Some(failure) = self.judge.run_case(found.failure.input, || false)? {
                found.failure = failure;
                return Ok(Some(found));
            }
            (self.progress)(1);
            cases.start = found.index + 1;
            jobs = jobs.div_ceil(2);
        }
        Ok(None)
    }

    fn race(
        self,
        suite: &Suite,
        cases: &Range<usize>,
        jobs: usize,
    ) -> Result<Option<Found>, Error> {
        let (next, end) = (AtomicUsize::new(cases.start), AtomicUsize::new(cases.end));
        let found = self.on_jobs(jobs, &end, |_| {
            loop {
                let index = next.fetch_add(1, Relaxed);
                let is_moot = || index >= end.load(Relaxed);
                if is_moot() {
                    return Ok(None);
                }
                if let Some(failure) = self.judge.run_case(suite.get(index), is_moot)? {
                    end.fetch_min(index, Relaxed);
                    return Ok(Some(Found { index, failure, passes_alone: false }));
                }
                (self.progress)(1);
            }
        })?;
        Ok(found.into_iter().min_by_key(|found| found.index))
    }

    /// Starts the program once for each job. When a batch goes wrong, output that was never flushed
    /// hides which case did it, so the suspects are run again in ever smaller batches.
    pub(super) fn in_batches(
        self,
        suite: &Suite,
        cases: Range<usize>,
    ) -> Result<Option<Found>, Error> {
        let mut patience = self.judge.limits.time;
        while let Some(Trouble { suspects, found }) = self.race_batches(suite, &cases, patience)? {
            let start = Instant::now();
            if let Some(culprit) = self.quietly().narrow(suite, suspects)? {
                return Ok(Some(culprit));
            }
            // If these cases really take that long, the silence was no hang: start over, and wait
            // longer.
            let jobs = u32::try_from(self.pool.current_num_threads()).unwrap_or(u32::MAX);
            let work = start.elapsed() * jobs;
            if found.failure.fault != Fault::Time || 2 * work < patience {
                return Ok(Some(found));
            }
            patience = 4 * work;
        }
        Ok(None)
    }

    fn narrow(self, suite: &Suite, suspects: Range<usize>) -> Result<Option<Found>, Error> {
        if suspects.len() <= SPLIT {
            return self.one_by_one(suite, suspects);
        }
        let size = suspects.len().div_ceil(SPLIT);
        let parts =
            suspects.clone().step_by(size).map(|start| start..suspects.end.min(start + size));
        parts.into_iter().find_map(|part| self.in_batches(suite, part).transpose()).transpose()
    }

    fn race_batches(
        self,
        suite: &Suite,
        cases: &Range<usize>,
        patience: Duration,
    ) -> Result<Option<Trouble>, Error> {
        let (jobs, end) = (self.pool.current_num_threads(), AtomicUsize::new(cases.end));
        let troubles = self.on_jobs(jobs, &end, |job| {
            let share = Share::new(cases.clone(), job, jobs);
            let trouble = self.run_batch(suite, share, patience, &end)?;
            Ok(trouble.inspect(|trouble| _ = end.fetch_min(trouble.suspects.start, Relaxed)))
        })?;
        Ok(troubles.into_iter().min_by_key(|trouble| trouble.suspects.start))
    }

    /// Runs `work` once for each job. Cases from `end` on are moot; an error makes them all so.
    fn on_jobs<T: Send>(
        self,
        jobs: usize,
        end: &AtomicUsize,
        work: impl Fn(usize) -> Result<Option<T>, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let results = self.pool.broadcast(|thread| match thread.index() {
            job if job < jobs => work(job).inspect_err(|_| end.store(0, Relaxed)),
            _ => Ok(None),
        });
        results.into_iter().filter_map(Result::transpose).collect()
    }
}
