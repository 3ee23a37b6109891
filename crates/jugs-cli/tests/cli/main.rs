//! Tests that run the `jugs` binary as a user would.

mod answers;
#[cfg(unix)]
mod docs;
mod files;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod judge_processes;

use std::{
    io::{Read, Seek, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

const JUGS: &str = env!("CARGO_BIN_EXE_jugs");

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// `jugs` with these space-separated arguments.
fn jugs(words: &str) -> Command {
    let mut command = Command::new(JUGS);
    command.args(words.split_whitespace());
    command
}

#[derive(Debug)]
struct Run {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn with_input(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        Self::of(command.stdin(file))
    }

    #[track_caller]
    fn prints(&self, code: i32, stdout: &str) {
        assert_eq!((self.code, &*self.stdout), (Some(code), stdout), "{self:?}");
    }

    #[track_caller]
    fn says(&self, code: i32, part: &str) {
        assert!(self.code == Some(code) && self.stdout.contains(part), "{self:?}");
    }

    #[track_caller]
    fn is_refused(&self, message: &str) {
        self.prints(2, "");
        assert!(self.stderr.contains(message), "{self:?}");
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for words in ["1 9999999 9999999", "golden --full -"] {
        let mut command = jugs(words);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn any_other_failed_write_is_an_error() {
    for words in
        ["8 9 10", "8 9 10 --count", "batch", "explain 8 9 10", "verify --max 2", "golden --full -"]
    {
        let full = std::fs::File::create("/dev/full").unwrap();
        Run::with_input(jugs(words).stdout(full), "8 9 10")
            .is_refused("cannot write to standard output");
    }
}
