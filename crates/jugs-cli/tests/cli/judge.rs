//! The judge's verdicts and reports, on `examples/contestant.rs`.

use std::{
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use serde_json::json;
use tempfile::{tempdir, tempdir_in};

use crate::{JUGS, Run, jugs};

/// Built here, since Cargo builds examples for some ways of running tests but not for others.
static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let build = tempdir_in(folder).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-Copt-level=1", "examples/contestant.rs", "--out-dir"]);
    Run::of(rustc.arg(build.path())).prints(0, "");
    fs::rename(build.path().join("contestant"), folder.join("contestant")).unwrap();
    folder.join("contestant")
});

pub(crate) fn judge(options: &str, habit: &str) -> Command {
    let mut command = jugs(&format!("judge {options} --"));
    command.arg(&*CONTESTANT).arg(habit);
    command
}

/// Each row is the judge's options, the habit, and the verdict with its input.
fn assert_verdicts(table: &[(&str, &str, &str)]) {
    for (options, habit, expected) in table {
        let run = Run::of(&mut judge(&format!("--json {options}"), habit));
        let json = run.json();
        let mut verdict = json["verdict"].as_str().unwrap().to_owned();
        assert_eq!(run.code, Some((verdict != "AC").into()));
        if let Some(input) = json.get("input") {
            verdict = format!("{verdict} {input}");
        }
        if json["only_after_other_cases"] == true {
            verdict += " after others";
        }
        assert_eq!(verdict, *expected, "{options} {habit}: {json}");
    }
}

#[test]
fn harmless_habits_pass() {
    assert_verdicts(&[
        ("--max 3 --exact", "right", "AC"),
        ("--max 3 --exact", "logs", "AC"),
        ("--max 3 --exact", "prints-crlf", "AC"),
        ("--max 3", "prints-trailing-space", "AC"),
        ("--max 3", "prints-a-column", "AC"),
        ("--max 3 --exact --files milk3", "uses-files", "AC"),
        ("--case 1 1 1", "hogs", "AC"),
        ("--batch --exact", "logs", "AC"),
        ("--batch --max 3", "prints-trailing-space", "AC"),
    ]);
}

#[test]
fn published_mistakes_are_caught_at_their_smallest_input() {
    assert_verdicts(&[
        ("", "drops-0", "WA [1,1,1]"),
        ("--jobs 1", "makes-water", "WA [2,3,2]"),
        ("--jobs 9", "makes-water", "WA [2,3,2]"),
        ("", "prints-debugging", "WA [1,1,1]"),
        ("", "prints-nothing", "WA [1,1,1]"),
        ("", "floods", "OLE [1,1,1]"),
    ]);
}

#[test]
fn each_fault_gets_its_own_verdict() {
    assert_verdicts(&[
        ("--exact", "prints-trailing-space", "PE [1,1,1]"),
        ("", "reads-nothing", "WA [1,1,1]"),
        ("", "returns-1", "RE [1,1,1]"),
        ("", "errs-and-crashes", "RE [1,1,1]"),
        ("--time-limit 0.1", "errs-and-hangs", "TLE [1,1,1]"),
        ("--time-limit 0.1", "floods-stderr", "TLE [1,1,1]"),
        ("--memory-limit 30", "hogs", "MLE [1,1,1]"),
        ("--memory-limit 30", "hogs-and-hangs", "MLE [1,1,1]"),
        ("--files milk3", "right", "WA [1,1,1]"),
        ("--files milk3", "floods-file", "OLE [1,1,1]"),
    ]);
}

#[test]
fn a_batch_is_traced_to_the_case_that_broke_it() {
    assert_verdicts(&[
        ("--batch --all", "makes-water", "WA [2,3,2]"),
        ("--batch --all", "reads-nothing", "WA [1,1,1]"),
        ("--batch --all --jobs 1", "crashes-at-7-3-9", "RE [7,3,9]"),
        ("--batch --all --jobs 5", "crashes-at-7-3-9", "RE [7,3,9]"),
        ("--batch", "floods", "OLE [1,1,1]"),
        ("--batch", "prints-a-column", "PE [1,1,1]"),
        ("--batch", "returns-1", "RE [1,1,1]"),
        ("--batch", "keeps-state", "WA [1,1,2] after others"),
        ("--batch", "reads-one-line", "WA [1,1,2] after others"),
    ]);
}

#[test]
fn a_silent_batch_is_told_from_a_hung_one() {
    assert_verdicts(&[
        ("--batch --max 4 --jobs 2 --time-limit 0.2", "is-slow", "AC"),
        ("--batch --all --max 9 --time-limit 0.2", "hangs-at-7-3-9", "TLE [7,3,9]"),
        (
            "--batch --max 2 --jobs 1 --time-limit 1",
            "hangs-at-second-line",
            "TLE [1,1,1] after others",
        ),
    ]);
}

#[test]
fn a_large_failure_is_shrunk_but_not_called_smallest() {
    let json = Run::of(&mut judge("--json --batch", "overflows-at-depth-300")).json();
    assert_eq!([&json["verdict"], &json["smallest"]], [&json!("RE"), &json!(false)]);
    assert_eq!(json["found_at"], json!([1, 199, 199]));
    let largest =
        json["input"].as_array().unwrap().iter().filter_map(serde_json::Value::as_u64).max();
    assert!(largest < Some(160), "{json}");
    assert_verdicts(&[("--batch", "drops-200", "WA [1,1,200]")]);
}

#[test]
fn a_failure_just_past_the_smallest_cases_is_shrunk_to_the_smallest() {
    let run = Run::of(&mut judge("--batch", "drops-9"));
    run.says(1, "input       1 1 9\n            the smallest input that fails (shrunk from ");
}

#[test]
fn only_all_says_that_the_program_is_right() {
    let claim = "right on every input with capacities up to 2";
    Run::of(&mut judge("--max 2 --all", "right")).says(0, claim);
    let run = Run::of(&mut judge("--max 2", "right"));
    run.says(0, "8 of the 8,000,000 possible inputs");
    assert!(!run.stdout.contains("right"));
    Run::of(jugs("judge --batch --all --max 40 --exact --").args([JUGS, "batch"]))
        .says(0, "64,000 of");
}

#[test]
fn output_is_shown_safely_and_only_the_end_of_stderr() {
    Run::of(&mut judge("", "prints-escapes")).says(1, "actual      \\u{1b}[2J\u{fffd}\\u{7}\n");
    let run = Run::of(&mut judge("", "errs-and-crashes"));
    run.says(1, "killed by SIGABRT");
    run.says(1, "last words\\u{1b}[0m\n");
    assert!(!run.stdout.contains("first words"));
}

#[test]
fn the_replay_command_is_quoted_and_fails_again() {
    let first = Run::of(judge("--exact --time-limit 9", "makes-water").arg("it's $HOME; *"));
    let (_, replay) = first.stdout.split_once("replay      jugs ").unwrap();
    let again = Run::of(Command::new("sh").args(["-c", &format!("\"$0\" {replay}"), JUGS]));
    again.says(1, "input       2 3 2\n");
    again.says(1, replay);
    assert!(replay.starts_with("judge --case 2 3 2 --exact --time-limit 9 -- "));
}

#[test]
fn relative_paths_survive_the_move_to_a_folder() {
    let folder = tempdir().unwrap();
    symlink(&*CONTESTANT, folder.path().join("a.out")).unwrap();
    for name in ["milk3.py", "milk3.in", "milk3.out"] {
        fs::write(folder.path().join(name), "mine").unwrap();
    }
    for file in ["milk3.py", "./milk3.py", "milk3.in"] {
        let mut command = jugs("judge --max 2 --files milk3 -- ./a.out uses-files");
        Run::of(command.arg(file).current_dir(&folder)).says(0, "AC");
    }
    assert_eq!(fs::read_to_string(folder.path().join("milk3.out")).unwrap(), "mine");
}

#[test]
fn a_missing_command_is_no_verdict() {
    for options in ["", "--batch", "--files milk3", "--json"] {
        Run::of(&mut jugs(&format!("judge {options} -- ./absent")))
            .is_refused("cannot run ./absent");
    }
    let mut no_folder = judge("--files milk3", "uses-files");
    Run::of(no_folder.env("TMPDIR", "/absent")).is_refused("cannot go on judging");
}
