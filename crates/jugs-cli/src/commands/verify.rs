//! `jugs verify`

use std::{env, path::PathBuf, time::Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use jugs_verify::{
    Domain, Error, Golden, Mode,
    solvers::{self, Solver},
};
use rayon::ThreadPoolBuilder;

use crate::{
    output::{self, Outcome},
    report::verification::{Hints, Verification},
};

/// Compare the solvers with the reference on every triple
///
/// The same pass hashes the table of answers and compares it with the fixtures.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  jugs verify                               All 8,000,000 triples
  jugs verify --max 50 --solver hash-bfs    One solver, on 125,000 triples")]
pub(crate) struct Args {
    #[command(flatten)]
    scope: super::Scope,
    /// Check this solver; repeat for more [default: those of jugs-core]
    #[arg(long = "solver", value_name = "NAME", value_parser = solver_name())]
    solvers: Vec<Solver>,
    #[command(flatten)]
    pass: Pass,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn solver_name() -> impl TypedValueParser<Value = Solver> {
    PossibleValuesParser::new(solvers::ALL.iter().map(|solver| solver.name))
        .map(|name| solvers::find(&name).expect("the name is from the registry"))
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let domain = match args.scope.case()? {
        Some(case) => Domain::between(case, case),
        None => Domain::up_to(args.scope.bound.max.into())?,
    };
    let solvers = match &args.solvers[..] {
        [] => &solvers::core(),
        chosen => chosen,
    };
    let fixtures = args.pass.fixtures();
    let golden = match &fixtures {
        Some(folder) => Golden::Fixtures(folder, Mode::Check),
        None => Golden::None,
    };
    let verification = args.pass.run(domain, solvers, golden)?;
    if args.json {
        output::print(verification.json())?;
    } else {
        output::print(&verification)?;
    }
    Ok(Outcome::success_if(verification.report.passed()))
}

/// The options that `verify` and `golden` share, and the pass that both make.
#[derive(clap::Args)]
pub(super) struct Pass {
    /// The folder of fixtures [default: the checkout's, under `cargo xtask`]
    #[arg(long, value_name = "DIR")]
    fixtures: Option<PathBuf>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = super::thread_count())]
    threads: Option<usize>,
}

/// The checkout, if `cargo xtask` started this process.
fn workspace() -> Option<PathBuf> {
    env::var_os("JUGS_WORKSPACE").map(PathBuf::from)
}

impl Pass {
    pub(super) fn fixtures(&self) -> Option<PathBuf> {
        let in_workspace = || Some(workspace()?.join("fixtures"));
        self.fixtures.clone().or_else(in_workspace)
    }

    pub(super) fn run(
        &self,
        domain: Domain,
        solvers: &[Solver],
        golden: Golden<'_>,
    ) -> anyhow::Result<Verification> {
        let mut hints = Hints::new(if workspace().is_some() { "cargo xtask" } else { "jugs" });
        match (&golden, &self.fixtures) {
            (Golden::File(path, _), _) => hints.regenerate_with("--full", path),
            (_, Some(folder)) => hints.regenerate_with("--fixtures", folder),
            _ => {}
        }

        let start = Instant::now();
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0)).build()?;
        let bar = output::progress_bar(domain.size());
        let report = pool
            .install(|| jugs_verify::verify(domain, solvers, golden, &|done| bar.inc(done)))
            .map_err(|error| match error {
                Error::Stream(error) => output::write_error(error),
                other => other.into(),
            })?;
        Ok(Verification {
            report,
            hints,
            time: start.elapsed(),
            threads: pool.current_num_threads(),
        })
    }
}
