//! Writing and checking the golden files.

use std::{fs, path::Path};

use jugs_verify::{Difference, Domain, Error, FileStatus, Golden, Mode, Report, solvers};
use tempfile::{TempDir, tempdir};

use crate::{
    capacities, committed_fixtures,
    faults::{planted, wrong_only_at},
    up_to, verify,
};

const NAMES: [&str; 3] = ["small.csv", "edges.csv", "digests.csv"];
const TABLE_UP_TO_2: &str = "a,b,c,amounts\n1,1,1,0 1\n1,1,2,1 2\n1,2,1,0 1\n1,2,2,0 1 2\n\
                             2,1,1,0 1\n2,1,2,1 2\n2,2,1,0 1\n2,2,2,0 2\n";

fn current(unchecked_rows: u64) -> FileStatus {
    FileStatus::Current { unchecked_rows }
}

fn stale(line: u64, expected: Option<&str>, found: Option<&str>) -> FileStatus {
    FileStatus::Stale(Difference {
        line,
        expected: expected.map(Into::into),
        found: found.map(Into::into),
    })
}

fn statuses(report: Report) -> Vec<FileStatus> {
    report.files.into_iter().map(|file| file.status).collect()
}

fn check(domain: Domain, folder: &Path) -> Report {
    verify(domain, &[], Golden::Fixtures(folder, Mode::Check))
}

fn rows_with_a(a: u64) -> Domain {
    Domain::between(capacities([a, 1, 1]), capacities([a, 200, 200]))
}

/// A copy of the committed fixtures, with one of them edited.
fn edited(name: &str, edit: impl Fn(String) -> String) -> TempDir {
    let folder = tempdir().unwrap();
    for each in NAMES {
        let text = fs::read_to_string(committed_fixtures().join(each)).unwrap();
        let text = if each == name { edit(text) } else { text };
        fs::write(folder.path().join(each), text).unwrap();
    }
    folder
}

#[test]
fn a_partial_check_counts_the_rows_that_it_leaves() {
    let from_b_2 = Domain::between(capacities([1, 2, 1]), capacities([1, 200, 200]));
    for (domain, unchecked) in [
        (up_to(20), [0, 2199 - 8, 200]),
        (rows_with_a(3), [7600, 2199 - 1, 199]),
        (rows_with_a(200), [8000, 2199 - 169, 199]),
        (from_b_2, [8000 - 380, 2199 - 156, 200]),
    ] {
        let report = check(domain, &committed_fixtures());
        assert!(report.passed());
        assert_eq!(statuses(report), unchecked.map(current));
    }
}

#[test]
fn written_fixtures_start_as_the_committed_ones_do() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("new");
    let report = verify(rows_with_a(1), &solvers::core(), Golden::Fixtures(&folder, Mode::Write));
    assert!(report.passed());
    for (name, lines) in NAMES.into_iter().zip([401, 170, 2]) {
        let written = fs::read_to_string(folder.join(name)).unwrap();
        let committed = fs::read_to_string(committed_fixtures().join(name)).unwrap();
        assert_eq!(written.lines().count(), lines);
        assert!(committed.starts_with(&written), "{name}");
    }
    let digests = fs::read_to_string(folder.join("digests.csv")).unwrap();
    let known = ",5fe57070595813c32651cb42a5ba45e71d388e9799cf0b8d33e0432f4c30a14d\n";
    assert!(digests.ends_with(known));
}

#[test]
fn an_altered_fixture_is_named_with_its_first_differing_row() {
    let last = "20,20,20,0 20";
    for (from, to, status) in [
        ("1,1,2,1 2\n", "1,1,2,2\n", stale(3, Some("1,1,2,1 2"), Some("1,1,2,2"))),
        ("a,b,c,amounts\n", "", stale(1, Some("a,b,c,amounts"), Some("1,1,1,0 1"))),
        ("20,20,20,0 20\n", "", stale(8001, Some(last), None)),
        (last, "20,20,20,0 20\n0,0,0,0", stale(8002, None, Some("0,0,0,0"))),
    ] {
        let folder = edited("small.csv", |text| text.replacen(from, to, 1));
        let report = check(up_to(20), folder.path());
        assert!(!report.passed());
        assert_eq!(report.files[0].path, folder.path().join("small.csv"));
        assert_eq!(report.files[0].status, status);
    }
}

#[test]
fn an_altered_digest_is_stale() {
    let folder = edited("digests.csv", |text| text.replace("5fe57070", "5fe57071"));
    let statuses = statuses(check(rows_with_a(1), folder.path()));
    assert!(matches!(statuses[2], FileStatus::Stale(Difference { line: 2, .. })));
}

#[test]
fn a_fixture_saved_again_is_current() {
    let folder = edited("small.csv", |text| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")));
    assert_eq!(statuses(check(up_to(20), folder.path()))[0], current(0));
}

#[test]
fn a_missing_fixture_is_a_finding_and_a_check_creates_nothing() {
    let parent = tempdir().unwrap();
    let report = check(up_to(2), &parent.path().join("absent"));
    assert!(!report.passed());
    assert_eq!(statuses(report), NAMES.map(|_| FileStatus::Missing));
    assert_eq!(fs::read_dir(&parent).unwrap().count(), 0);
}

#[test]
fn the_full_table_is_written_streamed_and_checked() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("table.csv");
    fs::write(&path, "old").unwrap();
    let run = |golden| statuses(verify(up_to(2), &solvers::core(), golden));
    let is_old = stale(1, Some("a,b,c,amounts"), Some("old"));
    assert_eq!(run(Golden::File(&path, Mode::Check)), [is_old]);
    assert_eq!(run(Golden::File(&path, Mode::Write)), [FileStatus::Written]);
    assert_eq!(run(Golden::File(&path, Mode::Check)), [current(0)]);
    assert_eq!(fs::read_to_string(&path).unwrap(), TABLE_UP_TO_2);

    let mut streamed = Vec::new();
    run(Golden::Stream(&mut streamed));
    assert_eq!(streamed, TABLE_UP_TO_2.as_bytes());
}

#[test]
fn a_disagreement_writes_nothing() {
    let faulty = [planted(wrong_only_at::<2, 2, 1>)];
    let folder = edited("small.csv", |_| "old".into());
    let small = folder.path().join("small.csv");
    for golden in [Golden::Fixtures(folder.path(), Mode::Write), Golden::File(&small, Mode::Write)]
    {
        assert_eq!(statuses(verify(up_to(3), &faulty, golden))[0], FileStatus::Withheld);
        assert_eq!(fs::read_to_string(&small).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), NAMES.len());
    }

    let mut streamed = Vec::new();
    verify(up_to(3), &faulty, Golden::Stream(&mut streamed));
    assert!(streamed.ends_with(b"\n1,3,3,0 1 2 3\n"));
}

#[test]
fn failed_reads_and_writes_are_errors() {
    let folder = edited("", |text| text);
    let fail = |golden| jugs_verify::verify(up_to(2), &[], golden, &|_| ()).unwrap_err();
    assert!(matches!(fail(Golden::File(folder.path(), Mode::Write)), Error::Write(..)));
    assert!(matches!(fail(Golden::File(folder.path(), Mode::Check)), Error::Read(..)));
    assert!(matches!(fail(Golden::File(Path::new("\0"), Mode::Check)), Error::Read(..)));
    let mut full_disk = &mut [0; 20][..];
    assert!(matches!(fail(Golden::Stream(&mut full_disk)), Error::Stream(_)));
}

#[cfg(unix)]
#[test]
fn writing_follows_a_link_and_spares_a_special_file() {
    use std::os::unix::{fs::symlink, net::UnixListener};

    let folder = edited("", |text| text);
    let [link, socket, small] = ["link", "socket", "small.csv"].map(|n| folder.path().join(n));
    symlink(&small, &link).unwrap();
    verify(up_to(2), &[], Golden::File(&link, Mode::Write));
    assert_eq!(fs::read_to_string(&small).unwrap(), TABLE_UP_TO_2);

    UnixListener::bind(&socket).unwrap();
    assert!(jugs_verify::replace(&socket, "new").is_err());
    jugs_verify::replace(&link, "new").unwrap();
    assert_eq!(fs::read_to_string(small).unwrap(), "new");
}
