//! Runs the program once on many cases, a line each.

use std::{
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use jugs_core::{LineBuffer, rotation};

use super::{
    Error, Failure, Fault, Limits,
    process::{Event, Exit, Process},
    search::{Found, Search},
    verdict::compare,
};
use crate::Suite;

/// Jobs take turns in blocks this long, so that they move through the suite together.
const BLOCK: usize = 4096;
/// Half a pipe, so that the program has input while more is made.
const WRITE_SIZE: usize = 1 << 15;

/// One job's part of a range of cases.
#[derive(Clone)]
pub(super) struct Share {
    cases: Range<usize>,
    left_in_block: usize,
    block: usize,
    jobs: usize,
}

impl Share {
    pub(super) fn new(cases: Range<usize>, job: usize, jobs: usize) -> Self {
        let block = cases.len().div_ceil(jobs).min(BLOCK);
        Self { cases: cases.start + job * block..cases.end, left_in_block: block, block, jobs }
    }

    fn peek(&self) -> Option<usize> {
        self.cases.clone().next()
    }
}

impl Iterator for Share {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let index = self.cases.next()?;
        self.left_in_block -= 1;
        if self.left_in_block == 0 {
            self.left_in_block = self.block;
            self.cases.start += (self.jobs - 1) * self.block;
        }
        Some(index)
    }
}

/// A batch that went wrong.
pub(super) struct Trouble {
    /// Any of these cases may be the cause.
    pub(super) suspects: Range<usize>,
    /// What to report if none of them fails alone.
    pub(super) found: Found,
}

impl Search<'_> {
    /// Gives `None` for a pass, and also once only cases from `end` on are left. The program times
    /// out if it neither reads nor answers for as long as `patience`.
    pub(super) fn run_batch(
        self,
        suite: &Suite,
        share: Share,
        patience: Duration,
        end: &AtomicUsize,
    ) -> Result<Option<Trouble>, Error> {
        let Some(first) = share.peek() else {
            return Ok(None);
        };
        let mut questions = Questions { unasked: share.clone(), last: first, unsent: Vec::new() };
        let mut answers = Answers {
            unanswered: share,
            last: first,
            line: Vec::new(),
            buffer: LineBuffer::default(),
        };
        let mut process = Process::start(self.judge, self.judge.command())?;
        process.allow(patience);

        let mut wrong = None;
        while wrong.is_none() {
            let advance = match process.next_event()? {
                Event::Writable => questions.send(suite, &mut process)?,
                Event::Output(bytes) => {
                    let passed;
                    (passed, wrong) = answers.receive(suite, bytes, self.judge.exact);
                    (self.progress)(passed as u64);
                    passed
                }
                Event::Tick if answers.unanswered.peek().unwrap_or(first) >= end.load(Relaxed) => {
                    return Ok(None);
                }
                Event::Tick => 0,
                Event::Ended => break,
            };
            if advance > 0 {
                process.allow(patience);
            }
        }
        let Exit { fault, stderr } = process.finish()?;
        let Some(fault) = fault.or(wrong).or_else(|| answers.finish(suite, self.judge.exact))
        else {
            return Ok(None);
        };

        // The last case to pass is a suspect too: it may have printed a line too many.
        let (index, suspects) = match answers.unanswered.peek() {
            Some(index) if wrong.is_some() => (index, answers.last..index + 1),
            Some(index) => (index, answers.last..index.max(questions.last) + 1),
            None => (answers.last, first..answers.last + 1),
        };
        let failure = Failure { input: suite.get(index), fault, output: answers.line, stderr };
        let found = Found { index, failure, passes_alone: true };
        Ok(Some(Trouble { suspects, found }))
    }
}

struct Questions {
    unasked: Share,
    last: usize,
    unsent: Vec<u8>,
}

impl Questions {
    /// Says how many bytes the program took.
    fn send(&mut self, suite: &Suite, process: &mut Process<'_>) -> std::io::Result<usize> {
        while self.unsent.len() < WRITE_SIZE
            && let Some(index) = self.unasked.next()
        {
            self.last = index;
            for (litres, after) in suite.get(index).litres().into_iter().zip(*b"  \n") {
                self.unsent.extend(itoa::Buffer::new().format(litres).bytes());
                self.unsent.push(after);
            }
        }
        let sent = process.write(&self.unsent)?;
        self.unsent.drain(..sent);
        if self.unsent.is_empty() && self.unasked.peek().is_none() {
            process.close_input();
        }
        Ok(sent)
    }
}

struct Answers {
    unanswered: Share,
    /// The last case to pass, or the first of the share.
    last: usize,
    /// The line that is coming in, or that was wrong.
    line: Vec<u8>,
    buffer: LineBuffer,
}

impl Answers {
    /// Says how many cases passed, and what is wrong with the next.
    fn receive(&mut self, suite: &Suite, mut bytes: &[u8], exact: bool) -> (usize, Option<Fault>) {
        let mut passed = 0;
        while let Some(index) = self.unanswered.peek()
            && let Some(end) = memchr::memchr(b'\n', bytes)
        {
            self.line.extend(&bytes[..=end]);
            bytes = &bytes[end + 1..];
            if let Some(fault) = self.check_line(suite, index, exact) {
                return (passed, Some(fault));
            }
            passed += 1;
        }
        self.line.extend(bytes);
        (passed, (self.line.len() > Limits::OUTPUT).then_some(Fault::Output))
    }

    /// At the end of the output, whose last line needs no line end.
    fn finish(&mut self, suite: &Suite, exact: bool) -> Option<Fault> {
        while let Some(index) = self.unanswered.peek() {
            if let Some(fault) = self.check_line(suite, index, exact) {
                return Some(fault);
            }
        }
        // Whatever is left came after the last answer.
        if self.line.trim_ascii().is_empty() {
            (exact && !self.line.is_empty()).then_some(Fault::Presentation)
        } else {
            Some(Fault::WrongAnswer)
        }
    }

    fn check_line(&mut self, suite: &Suite, index: usize, exact: bool) -> Option<Fault> {
        let expected = self.buffer.join(&rotation::solve(suite.get(index)), b' ');
        let fault = compare(expected, &self.line, exact);
        if fault.is_none() {
            self.line.clear();
            self.last = index;
            self.unanswered.next();
        }
        fault
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shares_hold_each_case_once() {
        for (cases, jobs) in [(0..1, 4), (3..8, 4), (5..2000, 3), (7..30_000, 2), (0..9000, 1)] {
            let shares = (0..jobs).flat_map(|job| Share::new(cases.clone(), job, jobs));
            let mut indices: Vec<_> = shares.collect();
            indices.sort_unstable();
            assert!(indices.into_iter().eq(cases));
        }
    }
}
