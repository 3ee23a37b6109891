//! The results as Markdown tables, padded to read well on a terminal too.

use std::iter;

use crate::timer::Timing;

const BASELINE: &str = "queue-bfs";

/// A row for each solver, fastest first, and a column for each workload.
pub(crate) fn ranking(timings: &[Timing]) -> String {
    let workloads = distinct(timings.iter().map(|timing| timing.group.as_str()));
    let mut solvers = distinct(timings.iter().map(|timing| timing.name));
    // The fair sample ranks them. If the filter left it out, the first workload does.
    let rank = |solver| {
        let mut by = iter::once(&"in-order").chain(&workloads);
        by.find_map(|workload| find(timings, workload, solver))
    };
    solvers.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).expect("times are numbers"));

    let title = format!("Time per triple, and speed relative to {BASELINE}:");
    markdown(&title, "solver", &solvers, &workloads, |solver, workload| {
        let time = find(timings, workload, solver)?;
        let ratio = find(timings, workload, BASELINE).map(|base| format!(" ({:.1}×)", base / time));
        Some(duration(time) + &ratio.unwrap_or_default())
    })
}

/// A row for each size of capacity.
pub(crate) fn growth(timings: &[Timing]) -> String {
    let sizes = distinct(timings.iter().map(|timing| timing.group.as_str()));
    let methods = distinct(timings.iter().map(|timing| timing.name));
    markdown("Time as capacities grow:", "C", &sizes, &methods, |size, method| {
        find(timings, size, method).map(duration)
    })
}

pub(crate) fn duration(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e2 => format!("{nanoseconds:.1} ns"),
        ..1e3 => format!("{nanoseconds:.0} ns"),
        ..1e6 => format!("{:.2} µs", nanoseconds / 1e3),
        _ => format!("{:.1} ms", nanoseconds / 1e6),
    }
}

fn find(timings: &[Timing], group: &str, name: &str) -> Option<f64> {
    let timing = timings.iter().find(|t| t.group == group && t.name == name)?;
    Some(timing.nanoseconds)
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = Vec::new();
    for name in names {
        if !seen.contains(&name) {
            seen.push(name);
        }
    }
    seen
}

fn markdown(
    title: &str,
    corner: &str,
    rows: &[&str],
    columns: &[&str],
    cell: impl Fn(&str, &str) -> Option<String>,
) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let line = |first: &str, cells: Vec<String>| {
        let cells: Vec<_> = cells.iter().map(|cell| format!("{cell:>17}")).collect();
        format!("| {first:11} | {} |\n", cells.join(" | "))
    };
    let mut table = format!("{title}\n\n");
    table += &line(corner, columns.iter().map(ToString::to_string).collect());
    table += &line("---", vec!["---:".into(); columns.len()]);
    for row in rows {
        let cells = columns.iter().map(|column| cell(row, column).unwrap_or_default());
        table += &line(row, cells.collect());
    }
    table + "\n"
}
