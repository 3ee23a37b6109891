//! The commands that read and write files: `verify`, `golden`, `plot` and `cases`.

use std::fs;

use tempfile::tempdir;

use crate::{Run, jugs, workspace};

#[test]
fn verify_says_what_it_left_unchecked() {
    let run = Run::of(jugs("verify --max 20 --fixtures").arg(workspace().join("fixtures")));
    run.says(0, "8,000 of 8,000 checked");
    run.says(0, "7,992,000 others left unchecked");
    run.says(0, "small.csv   current");
    run.says(0, "digests.csv no difference, but 200 rows left unchecked");
    assert!(!run.stdout.contains('\x1b') && run.stderr.is_empty());

    let json = Run::of(&mut jugs("verify --case 8 9 10 --solver hash-bfs --json")).json();
    assert_eq!((&json["checked"], &json["solvers"][0]["name"]), (&1.into(), &"hash-bfs".into()));
}

#[test]
fn verify_names_a_bad_fixture_and_the_cure() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("my fixtures")).unwrap();
    fs::write(folder.path().join("my fixtures/small.csv"), "a,b,c,amounts\n1,1,1,\x1b1\n").unwrap();
    let run = Run::of(jugs("verify --max 2 --fixtures").arg("my fixtures").current_dir(&folder));
    run.says(1, "small.csv   stale at line 2");
    run.says(1, "  expected  1,1,1,0 1\n  found     1,1,1,\\u{1b}1\n");
    run.says(1, "edges.csv   missing");
    run.says(1, "jugs golden --fixtures 'my fixtures'\n");
}

#[test]
fn bad_usage_of_verify_and_golden_is_refused() {
    for (words, message) in [
        ("verify --solver quick", "bitset-bfs, rotation, euclid"),
        ("verify --max 201", "201 is not in 1..=200"),
        ("verify --threads 0", "0 is not in"),
        ("verify --case 1 2 300", "capacity C is 300"),
        ("golden", "--fixtures DIR or --full FILE"),
        ("golden --check --full -", "needs a file"),
        ("golden --full absent/table.csv", "cannot write absent/table.csv"),
    ] {
        Run::of(&mut jugs(words)).is_refused(message);
    }
}

#[test]
fn the_readmes_picture_is_current() {
    let picture = fs::read_to_string(workspace().join("docs/3-5-8.svg")).unwrap();
    Run::of(&mut jugs("plot 3 5 8 --amount 4 -o -")).prints(0, &picture);
}

#[test]
fn plot_writes_only_a_good_picture() {
    let folder = tempdir().unwrap();
    let plot = |words| Run::of(jugs(words).current_dir(&folder));
    plot("plot 8 9 10 --amount 5 -o a.svg").prints(1, "");
    plot("plot 8 9 10 -o a.png").is_refused("should end in .svg");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    plot("plot 8 9 10 -o a.svg").prints(0, "");
    assert!(fs::read_to_string(folder.path().join("a.svg")).unwrap().ends_with("</svg>\n"));
}

#[test]
fn cases_overwrites_nothing() {
    let folder = tempdir().unwrap();
    let cases = |words| Run::of(jugs(words).current_dir(&folder));
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    cases("cases suite --max 2").prints(0, "");
    assert_eq!([read("suite/0004-1-2-2.in"), read("suite/0004-1-2-2.out")], ["1 2 2\n", "0 1 2\n"]);

    fs::remove_file(folder.path().join("suite/0001-1-1-1.in")).unwrap();
    cases("cases suite --max 3").is_refused("0001-1-1-1.out exists already");
    assert_eq!(fs::read_dir(folder.path().join("suite")).unwrap().count(), 15);
}
