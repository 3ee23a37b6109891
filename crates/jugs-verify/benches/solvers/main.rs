//! `cargo xtask bench`: times every solver with criterion, then ranks them.

mod chart;
mod search;
mod table;
mod timer;
mod workloads;

use std::{env, error::Error, fs, hint::black_box, path::Path, process::Command};

use jugs_core::{LargeCapacities, euclid};
use jugs_verify::{
    replace,
    solvers::{self, REFERENCE, Role, Solver},
};
use rayon::prelude::*;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use crate::timer::Timer;

/// A search of 10^6 litres takes a good part of a second, and its cost grows with the capacities.
const LARGEST_SEARCH: u64 = 1_000_000;
/// How many amounts the listing benchmark takes from an answer.
const LISTED: usize = 100_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut timer = Timer::new();
    time_solvers(&mut timer);
    time_growth(&mut timer);
    let (ranking, growth): (Vec<_>, Vec<_>) =
        timer.finish().into_iter().partition(|timing| !timing.group.starts_with("10^"));
    if ranking.is_empty() && growth.is_empty() {
        return Ok(());
    }

    let tables = [table::growth(&growth), table::ranking(&ranking)].concat();
    let results = format!("{tables}{}\n", machine()?);
    println!("{results}");
    println!("HTML report: {}", timer::report_path().display());

    if let Some(docs) = env::var_os("JUGS_BENCH_DOCS") {
        let (page, picture) = ("benchmarks.md", "growth.svg");
        let [page, picture] = [page, picture].map(|name| Path::new(&docs).join(name));
        replace(&page, &splice(&fs::read_to_string(&page)?, &results)?)?;
        replace(&picture, &chart::draw(&growth)?)?;
        println!("Wrote {} and {}", page.display(), picture.display());
    }
    Ok(())
}

fn time_solvers(timer: &mut Timer) {
    let pathfinding = Solver::new("pathfinding", Role::Baseline, search::solve);
    for workload in workloads::all() {
        for solver in solvers::ALL.iter().chain([&pathfinding]) {
            if workload.is_whole_domain && (timer.is_quick || solver.role != Role::Core) {
                continue;
            }
            timer.time(workload.name, solver.name, || {
                let (triples, solve) = ((workload.triples)(), solver.solve);
                triples.par_iter().for_each(|&triple| {
                    let expected = (REFERENCE.solve)(triple);
                    assert_eq!(solve(triple), expected, "{} on {triple}", solver.name);
                });
                let count = triples.len();
                let work = move || {
                    for &triple in &triples {
                        black_box(&solve(black_box(triple)));
                    }
                };
                (count, work)
            });
        }
    }
}

fn time_growth(timer: &mut Timer) {
    for power in (2..=18).step_by(2) {
        let (group, input) = (format!("10^{power}"), workloads::golden_triple(power));
        timer.time(&group, "euclid count", || {
            checked_answer(input);
            (1, move || {
                black_box(euclid::solve(black_box(input)).len());
            })
        });
        timer.time(&group, "euclid per amount", || {
            let answer = checked_answer(input);
            let list = move || black_box(answer).iter().take(LISTED);
            let work = move || {
                for amount in list() {
                    black_box(amount);
                }
            };
            (list().count(), work)
        });
        if input.litres()[2] <= LARGEST_SEARCH {
            timer.time(&group, "search count", || {
                checked_answer(input);
                (1, move || {
                    black_box(search::amounts(black_box(input.litres())).count());
                })
            });
        }
    }
}

/// `euclid`'s answer, checked against a search where one can finish, and else against itself.
fn checked_answer(input: LargeCapacities) -> euclid::Answer {
    let answer = euclid::solve(input);
    if input.litres()[2] <= LARGEST_SEARCH {
        let mut expected: Vec<_> = search::amounts(input.litres()).collect();
        expected.sort_unstable();
        assert!(answer.iter().eq(expected), "euclid on {input}");
    }
    let is_consistent = answer.iter().take(LISTED).all(|n| answer.contains(n));
    assert!(is_consistent, "euclid on {input}");
    answer
}

fn machine() -> Result<String, Box<dyn Error>> {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let cpu = system.cpus().first().map_or("unknown", sysinfo::Cpu::brand);
    let rustc = String::from_utf8(Command::new("rustc").arg("--version").output()?.stdout)?;
    Ok(format!("One thread of {}; {}.", cpu.trim(), rustc.trim()))
}

/// `page` with `results` between its two markers.
fn splice(page: &str, results: &str) -> Result<String, &'static str> {
    const MARKER: &str = "<!-- generated -->\n";
    let [before, _, after] = page.split(MARKER).collect::<Vec<_>>()[..] else {
        return Err("the page needs two `<!-- generated -->` lines");
    };
    Ok(format!("{before}{MARKER}\n{results}\n{MARKER}{after}"))
}
