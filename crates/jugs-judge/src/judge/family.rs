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
/// On Linux it makes this process adopt its orphaned descendants. When dropped it kills *every*
/// child of this process, so it is for a program that starts nothing but the runs of a judge.
pub struct Reaper(());

impl Reaper {
    /// Starts adopting, if the system allows it.
    pub fn install() -> Self {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self(())
    }
}

impl Drop for Reaper {
    fn drop(&mut self) {
        // Each orphan that dies hands its own children over.
        let kill_and_reap = |&orphan: &Pid| {
            process::kill_process(orphan, Signal::KILL).is_ok()
                && process::waitpid(Some(orphan), WaitOptions::empty()).is_ok()
        };
        while children(process::getpid()).iter().any(kill_and_reap) {}
    }
}
