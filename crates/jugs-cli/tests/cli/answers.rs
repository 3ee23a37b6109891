//! `jugs A B C`, `batch` and `explain`. The readers' own tests cover the spellings of input.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::json;

use crate::{Run, jugs, workspace};

#[test]
fn arguments_and_standard_input_give_the_judges_line() {
    Run::of(&mut jugs("8 9 10")).prints(0, "1 2 8 9 10\n");
    Run::of(&mut jugs("8,9,10")).prints(0, "1 2 8 9 10\n");
    Run::with_input(&mut jugs(""), "2\n5\n10").prints(0, "5 6 7 8 9 10\n");
    Run::with_input(&mut jugs("--count"), "2 5 10\n").prints(0, "6\n");
}

#[test]
fn large_capacities_are_listed_counted_and_queried() {
    Run::of(&mut jugs("800 900 1000")).prints(0, "100 200 800 900 1000\n");
    let long = Run::of(&mut jugs("999983 1000003 1999900"));
    assert_eq!(long.stdout.split(' ').count(), 99_995);
    Run::of(&mut jugs("800 900 1000 --contains 200")).prints(0, "yes\n");
    Run::of(&mut jugs("800 900 1000 --contains 0")).prints(0, "no\n");
    Run::of(&mut jugs("1 100000000 100000000")).is_refused("100,000,001 amounts");
}

#[test]
fn each_kind_of_bad_argument_has_its_own_message() {
    for (words, message) in [
        ("8 0 10", "capacity B is 0"),
        ("-8 9 10", "`-8` is negative"),
        ("8 9.5 10", "`9.5` is not a whole number"),
        ("8 nine 10", "`nine` is not a number"),
        ("verfy", "`verfy` is not a number or a command"),
        ("8 9", "found only 2"),
        ("8 9 10 11", "found 4 values"),
        ("8 9 1000000000000000001", "must be 1 to 1000000000000000000"),
        ("8 9 99999999999999999999", "is too large"),
        ("", "the input is empty"),
        ("8 9 10 --contains -1", "`-1` is negative"),
        ("explain 8 9 201", "must be 1 to 200"),
        ("batch absent.csv", "cannot read absent.csv"),
    ] {
        Run::of(&mut jugs(words)).is_refused(message);
    }
}

#[test]
fn batch_gives_a_golden_file_back() {
    for name in ["small.csv", "edges.csv"] {
        let path = workspace().join("fixtures").join(name);
        Run::of(jugs("batch --format csv").arg(&path))
            .prints(0, &fs::read_to_string(path).unwrap());
    }
}

#[test]
fn batch_json_is_json_for_small_and_large_capacities() {
    let run = Run::with_input(&mut jugs("batch --format json"), "1 1 1\n300 300 300");
    let parse = |line| serde_json::from_str::<serde_json::Value>(line).unwrap();
    let object = |n| json!({ "a": n, "b": n, "c": n, "amounts": [0, n] });
    assert_eq!(run.stdout.lines().map(parse).collect::<Vec<_>>(), [1, 300].map(object));
}

#[test]
fn batch_keeps_the_answers_above_a_bad_row() {
    for (row, message) in
        [("1 x 1", "line 3: `x` is not"), ("1 999999999 999999999", "line 3: the answer has")]
    {
        let run = Run::with_input(&mut jugs("batch"), format!("1 1 1\r\n\r\n{row}\r\n2 2 2\r\n"));
        run.prints(2, "0 1\n");
        assert!(run.stderr.contains(message), "{run:?}");
    }
}

#[test]
fn batch_answers_before_the_input_ends() {
    let mut child = jugs("batch").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for question in ["8 9 10\n", "8 9 10\r\n", "8 9 10\n\n"] {
        child.stdin.as_ref().unwrap().write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "1 2 8 9 10");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn explain_names_the_nearest_amounts() {
    for (amount, nearest) in [(5, json!([2, 8])), (0, json!([1])), (999, json!([10]))] {
        let run = Run::of(&mut jugs(&format!("explain 8 9 10 {amount} --json")));
        assert_eq!((run.code, &run.json()["nearest"]), (Some(1), &nearest));
    }
}

#[test]
fn explain_needs_no_pour_for_a_full_jug() {
    Run::of(&mut jugs("explain 8 9 10 10")).prints(0, "");
    let all = Run::of(&mut jugs("explain 8 9 10 --json")).json();
    assert_eq!(all["amounts"][4], json!({ "amount": 10, "pours": [] }));
}
