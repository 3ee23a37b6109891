//! `cargo xtask`: runs Cargo with this workspace's paths. The logic lives in the crates.

use std::{
    env,
    ffi::OsString,
    io,
    path::Path,
    process::{Command, ExitCode},
};

const USAGE: &str = "\
Usage: cargo xtask <TASK> [ARGS]...

Tasks:
  verify   Cross-check the solvers on all 8,000,000 triples, and the fixtures
  golden   Regenerate the fixtures, or write the full table
  bench    Time and rank the solvers: [FILTER] [--quick] [--write-docs] [criterion's flags]
  mutants  Check that the tests notice broken code (needs cargo-mutants)
  ci       Run formatting, clippy, rustdoc, the tests and `verify`

`cargo xtask <TASK> --help` lists a task's flags.";

fn main() -> ExitCode {
    let mut args = env::args_os().skip(1);
    let task = args.next().unwrap_or_default();
    let args: Vec<_> = args.collect();
    let commands = match task.to_str() {
        Some(task @ ("verify" | "golden")) => vec![jugs(task, &args)],
        Some("bench") => vec![bench(args)],
        Some("mutants") => vec![mutants(&args)],
        Some("ci") if args.is_empty() => ci(),
        Some("help" | "--help" | "-h") => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    run(commands).unwrap_or_else(|error| {
        eprintln!("error: cannot run cargo: {error}");
        ExitCode::from(2)
    })
}

/// Stops at the first failure, and passes its exit code on.
fn run(commands: Vec<Command>) -> io::Result<ExitCode> {
    for mut command in commands {
        let status = command.status()?;
        if !status.success() {
            let code = status.code().and_then(|code| u8::try_from(code).ok());
            return Ok(ExitCode::from(code.unwrap_or(2)));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().expect("xtask is in the workspace")
}

fn cargo(words: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args(words.split(' ')).current_dir(root());
    command
}

fn jugs(task: &str, args: &[OsString]) -> Command {
    let mut command = cargo("run --release --locked --package jugs-cli --manifest-path");
    command.arg(root().join("Cargo.toml"));
    command.args(["--", task]).args(args);
    // Paths in the arguments are relative to where the caller is.
    command.current_dir(".").env("JUGS_WORKSPACE", root());
    command
}

fn bench(mut args: Vec<OsString>) -> Command {
    let mut command = cargo("bench --locked --package jugs-verify --bench solvers --");
    // criterion refuses flags that it does not know, so this one travels as a variable.
    if args.extract_if(.., |arg| arg == "--write-docs").count() > 0 {
        command.env("JUGS_BENCH_DOCS", root().join("docs"));
    }
    command.args(args);
    command
}

fn mutants(args: &[OsString]) -> Command {
    let mut command = cargo("mutants -p jugs-core -p jugs-naive -p jugs-verify");
    command.args(args);
    command
}

fn ci() -> Vec<Command> {
    let mut rustdoc = cargo("doc --locked --workspace --no-deps --document-private-items");
    rustdoc.env("RUSTDOCFLAGS", "--deny warnings");
    vec![
        cargo("fmt --all --check"),
        cargo("check --locked --workspace"),
        cargo("clippy --locked --workspace --all-targets -- --deny warnings"),
        rustdoc,
        cargo("test --locked -- --include-ignored"),
        jugs("verify", &[]),
    ]
}
