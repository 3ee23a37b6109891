//! One run of the program: its pipes, its limits and its end.
//!
//! The calling thread polls everything, so a run costs no thread and nothing that the program does
//! or fails to do can block the judge.

use std::{
    io::{self, ErrorKind, Read, Write},
    os::{fd::AsFd, unix::process::CommandExt},
    process::{Child, Command, Stdio},
    sync::atomic::Ordering::Relaxed,
    thread,
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::{Errno, ioctl_fionbio},
    process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions},
};
use wait4::{ResUse, Wait4};

use super::{Error, Fault, Judge, family};

/// How often limits are checked.
const TICK: Duration = Duration::from_millis(10);
/// An exit follows the closing of the pipes within this long, as a rule, and a sleep would
/// overshoot.
const EXIT_LAG: Duration = Duration::from_micros(300);
/// For reading what is left after the exit. Only an escaped grandchild can use it up.
const DRAIN_TIME: Duration = Duration::from_secs(1);
const STDERR_KEPT: usize = 4096;
/// The capacity of a pipe on Linux.
const READ_SIZE: usize = 1 << 16;

pub(super) enum Event<'a> {
    /// Standard input has room.
    Writable,
    Output(&'a [u8]),
    /// A moment to check whether the run is still wanted.
    Tick,
    /// It has exited and its output is read, or it has broken a limit.
    Ended,
}

/// How a run ended, apart from what it printed.
pub(super) struct Exit {
    pub(super) fault: Option<Fault>,
    pub(super) stderr: Vec<u8>,
}

/// A running program, in a process group of its own. Dropping it kills the group.
pub(super) struct Process<'a> {
    judge: &'a Judge<'a>,
    child: Child,
    buffer: Vec<u8>,
    stderr: Vec<u8>,
    deadline: Instant,
    next_tick: Instant,
    last_read: Instant,
    has_exited: bool,
    is_reaped: bool,
    breach: Option<Fault>,
}

impl<'a> Process<'a> {
    pub(super) fn start(judge: &'a Judge<'a>, mut command: Command) -> Result<Self, Error> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = command.process_group(0).spawn();
        let now = Instant::now();
        let process = Self {
            judge,
            child: child.map_err(|error| Error::Start(judge.program.into(), error))?,
            buffer: vec![0; READ_SIZE],
            stderr: Vec::new(),
            deadline: now + judge.limits.time,
            next_tick: now + TICK,
            last_read: now,
            has_exited: false,
            is_reaped: false,
            breach: None,
        };
        if let Some(stdin) = &process.child.stdin {
            ioctl_fionbio(stdin, true).map_err(io::Error::from)?;
        }
        Ok(process)
    }

    /// Sends what fits of `input`, and says how much that was. A program need not read its input.
    pub(super) fn write(&mut self, input: &[u8]) -> io::Result<usize> {
        match self.child.stdin.as_mut().map_or(Ok(0), |stdin| stdin.write(input)) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(0),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                self.close_input();
                Ok(0)
            }
            result => result,
        }
    }

    pub(super) fn close_input(&mut self) {
        self.child.stdin = None;
    }

    pub(super) fn allow(&mut self, time: Duration) {
        self.deadline = Instant::now() + time;
    }

    pub(super) fn next_event(&mut self) -> Result<Event<'_>, Error> {
        loop {
            if self.judge.interrupt.load(Relaxed) {
                return Err(Error::Interrupted);
            }
            let now = Instant::now();
            if now >= self.next_tick {
                self.next_tick = now + TICK;
                if self.has_exited && now > self.deadline {
                    return Ok(Event::Ended);
                }
                self.notice_exit()?;
                self.breach = self.broken_limit(now);
                return Ok(self.breach.map_or(Event::Tick, |_| Event::Ended));
            }

            let [has_output, has_stderr, is_writable] = self.wait_for_pipes()?;
            if has_stderr {
                let length = read(&mut self.child.stderr, &mut self.buffer)?;
                self.stderr.extend(&self.buffer[length.saturating_sub(STDERR_KEPT)..length]);
                self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_KEPT));
            }
            if has_output {
                self.last_read = Instant::now();
                let length = read(&mut self.child.stdout, &mut self.buffer)?;
                return Ok(Event::Output(&self.buffer[..length]));
            }
            if is_writable {
                return Ok(Event::Writable);
            }
            if !has_stderr {
                if self.has_exited {
                    return Ok(Event::Ended);
                }
                self.notice_exit()?;
            }
        }
    }

    /// Whether standard output, error and input are ready.
    fn wait_for_pipes(&self) -> io::Result<[bool; 3]> {
        let Child { stdin, stdout, stderr, .. } = &self.child;
        let pipes = [
            stdout.as_ref().map(|pipe| (pipe.as_fd(), PollFlags::IN)),
            stderr.as_ref().map(|pipe| (pipe.as_fd(), PollFlags::IN)),
            stdin.as_ref().map(|pipe| (pipe.as_fd(), PollFlags::OUT)),
        ];
        let open = pipes.iter().flatten();
        let mut polled: Vec<_> =
            open.map(|&(fd, flags)| PollFd::from_borrowed_fd(fd, flags)).collect();
        let timeout = match self.last_read.elapsed() {
            _ if self.has_exited => Duration::ZERO,
            _ if !polled.is_empty() => TICK,
            lag if lag < EXIT_LAG => {
                thread::yield_now();
                Duration::ZERO
            }
            lag => lag.min(TICK),
        };
        let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
        while let Err(error) = poll(&mut polled, Some(&timeout)) {
            if error != Errno::INTR {
                return Err(error.into());
            }
        }
        let mut ready = polled.iter().map(|fd| !fd.revents().is_empty());
        Ok(pipes.map(|pipe| pipe.is_some() && ready.next() == Some(true)))
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// Leaves the process unreaped, so that its group's number cannot be reused before the kill.
    fn notice_exit(&mut self) -> io::Result<()> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if !self.has_exited && process::waitid(WaitId::Pid(self.pid()), options)?.is_some() {
            self.has_exited = true;
            self.allow(DRAIN_TIME);
            self.close_input();
            _ = process::kill_process_group(self.pid(), Signal::KILL);
        }
        Ok(())
    }

    fn broken_limit(&self, now: Instant) -> Option<Fault> {
        if self.has_exited {
            return None;
        }
        let members = family::members(self.pid()).into_iter();
        let peak = members.filter_map(family::peak_memory).max();
        let memory = peak.and_then(|peak| self.memory_fault(peak));
        memory.or((now > self.deadline).then_some(Fault::Time))
    }

    /// A child shares the judge's memory until its `exec` is done, and its figure at exit starts
    /// from there. So a peak near the judge's own proves nothing.
    fn memory_fault(&self, peak: u64) -> Option<Fault> {
        let is_its_own =
            || family::peak_memory(process::getpid()).is_none_or(|judge| peak > judge + judge / 4);
        (peak > self.judge.limits.memory && is_its_own()).then_some(Fault::Memory(peak))
    }

    /// Ends the run. If it is still going, its death is the judge's doing and no fault.
    pub(super) fn finish(mut self) -> io::Result<Exit> {
        let ResUse { status, rusage } = self.kill_and_reap()?;
        let memory = self.memory_fault(rusage.maxrss);
        let crash = (self.has_exited && !status.success()).then_some(Fault::Runtime(status));
        Ok(Exit {
            fault: self.breach.or(memory).or(crash),
            stderr: std::mem::take(&mut self.stderr),
        })
    }

    fn kill_and_reap(&mut self) -> io::Result<ResUse> {
        let pid = self.pid();
        self.is_reaped = true;
        if !self.has_exited {
            // A descendant may have left the group, as `timeout` does.
            let members = family::members(pid);
            _ = process::kill_process_group(pid, Signal::KILL);
            for member in members {
                _ = process::kill_process(member, Signal::KILL);
            }
        }
        let usage = self.child.wait4();
        // The rest of the group are this process's to reap if it has a `Reaper`.
        while process::waitpgid(pid, WaitOptions::empty()).is_ok() {}
        usage
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        if !self.is_reaped {
            _ = self.kill_and_reap();
        }
    }
}

/// Reads from a pipe that is ready, and closes it at its end.
fn read(pipe: &mut Option<impl Read>, buffer: &mut [u8]) -> io::Result<usize> {
    let length = pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(buffer))?;
    if length == 0 {
        *pipe = None;
    }
    Ok(length)
}
