//! What the judge leaves behind, and what it must not blame on the program.

use std::{fs, os::unix::process::ExitStatusExt, process::Command, thread, time::Duration};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::{NamedTempFile, tempdir};

use crate::{JUGS, Run, judge::judge};

/// Each grandchild writes a byte to `file`, and holds a lock on it until it dies.
#[track_caller]
fn assert_grandchildren_came_and_went(file: &NamedTempFile) {
    assert_eq!(fs::read(file).unwrap(), b"..");
    file.as_file().try_lock().expect("a grandchild is alive");
}

#[test]
fn grandchildren_neither_hang_the_judge_nor_outlive_it() {
    for (options, habit, code, verdict) in [
        ("--case 1 1 1", "leaves-grandchildren", 0, "AC"),
        ("--case 1 1 1 --time-limit 1", "leaves-grandchildren-and-hangs", 1, "TLE"),
    ] {
        let file = NamedTempFile::new().unwrap();
        Run::of(judge(options, habit).arg(file.path())).says(code, verdict);
        assert_grandchildren_came_and_went(&file);
    }
}

#[test]
fn a_signal_leaves_nothing_running() {
    for signal in [Signal::INT, Signal::TERM] {
        let file = NamedTempFile::new().unwrap();
        let mut command = judge("--case 1 1 1 --time-limit 50", "leaves-grandchildren-and-hangs");
        let mut child = command.arg(file.path()).spawn().unwrap();
        while fs::read(&file).unwrap().len() < 2 {
            assert!(child.try_wait().unwrap().is_none());
            thread::sleep(Duration::from_millis(2));
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_grandchildren_came_and_went(&file);
    }
}

#[test]
fn a_child_inherited_from_the_shell_is_spared() {
    // `cat` is the judge's child, and passes its report on.
    let script = r#"mkfifo report; cat report & exec "$0" judge --case 1 1 1 -- echo 0 1 >report"#;
    let (folder, mut shell) = (tempdir().unwrap(), Command::new("sh"));
    Run::of(shell.args(["-c", script, JUGS]).current_dir(&folder)).says(0, "AC");
}

#[test]
fn a_time_out_that_does_not_recur_alone_is_forgiven() {
    let folder = tempdir().unwrap();
    let marker = folder.path().join("has-hung");
    Run::of(judge("--max 2 --jobs 2 --time-limit 0.5", "hangs-once").arg(&marker)).says(0, "AC");
    assert!(marker.exists());
}

#[cfg(target_os = "linux")]
#[test]
fn the_judges_own_memory_is_not_charged() {
    // The stacks and buffers of this many jobs put the judge itself well over the limit.
    Run::of(&mut judge("--max 4 --jobs 500 --memory-limit 4", "right")).says(0, "AC");
}
