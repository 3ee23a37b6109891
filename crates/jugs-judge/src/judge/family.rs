//! A process and its descendants, as Linux shows them in `/proc`. Other systems show none of this,
//! and are left with process groups and the memory figure at exit.

use std::fs;

use rustix::process::{self, Pid, Signal, WaitOptions};

fn children(parent: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("children")).ok());
    let pids: String = lists.collect();
    pids.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}

/// `root`, then everything below it.
pub(super) fn members(root: Pid) -> Vec<Pid> {
    let (mut members, mut next) = (vec![root], 0);
    while let Some(&member) = members.get(next) {
        members.extend(children(member));
        next += 1;
    }
    members
}

/// The most bytes that a live process has had resident.
pub(super) fn peak_memory(pid: Pid) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    Some(rest.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

/// Catches what a process group lets slip, such as a grandchild that calls `setsid`.
///
/// On Linux it makes this process adopt its orphaned descendants. When dropped it kills every child
/// that this process has gained, so it is for a program that starts nothing but a judge's runs.
pub struct Reaper {
    /// A shell hands its own children over when it `exec`s, such as the `tee` in `> >(tee log)`.
    inherited: Vec<Pid>,
}

impl Reaper {
    /// Starts adopting, if the system allows it.
    pub fn install() -> Self {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self { inherited: members(process::getpid()) }
    }
}

impl Drop for Reaper {
    fn drop(&mut self) {
        // Each orphan that dies hands its own children over.
        let kill_and_reap = |&child: &Pid| {
            !self.inherited.contains(&child)
                && process::kill_process(child, Signal::KILL).is_ok()
                && process::waitpid(Some(child), WaitOptions::empty()).is_ok()
        };
        while children(process::getpid()).iter().any(kill_and_reap) {}
    }
}
