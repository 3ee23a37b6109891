//! Runs the `console` blocks of the docs in a shell, and compares what they print.

use std::{env, fs, path::Path, process::Command};

use tempfile::tempdir;

use crate::{JUGS, Run, workspace};

fn assert_examples_hold(page: &str) {
    let folder = tempdir().unwrap();
    let mut path = Path::new(JUGS).parent().unwrap().as_os_str().to_owned();
    path.extend([":".into(), env::var_os("PATH").unwrap()]);

    let text = fs::read_to_string(workspace().join(page)).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {command}")]);
        let run = Run::of(shell.env("PATH", &path).current_dir(&folder));
        assert_eq!(timeless(&run.stdout), timeless(expected), "{page}: {command}");
    }
}

fn timeless(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.starts_with("time ")).collect()
}

#[test]
fn readme() {
    assert_examples_hold("README.md");
}

#[test]
fn cli() {
    assert_examples_hold("docs/cli.md");
}

#[test]
fn judge() {
    assert_examples_hold("docs/judge.md");
}
