//! `jugs judge`

use std::{
    ffi::OsString,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

use jugs_core::Capacities;
use jugs_judge::{Counterexample, Error, Judge, Limits, Protocol, Reaper, Report, Standing, Suite};
use signal_hook::{consts::signal, flag, low_level};

use crate::{
    output::{self, Outcome},
    report::{judgement::Judgement, quoted},
};

const SECONDS: f64 = 2.0;
const MEGABYTES: u32 = 128;

/// Find the smallest input that breaks a solution
///
/// Runs the command once for each of 2,000 cases, and shrinks the first that fails. This is no
/// sandbox: the command can do whatever you can.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  jugs judge -- ./a.out
  jugs judge --files milk3 --max 20 --exact -- python3 milk3.py    As USACO does
  jugs judge --batch --all -- jugs batch                           All 8,000,000 inputs")]
#[expect(clippy::struct_excessive_bools, reason = "they are independent flags")]
pub(crate) struct Args {
    #[command(flatten)]
    scope: super::Scope,
    /// Try every triple
    #[arg(long, conflicts_with = "case")]
    all: bool,
    /// Give each run a folder with NAME.in, and read NAME.out
    #[arg(long, value_name = "NAME", value_parser = file_stem)]
    files: Option<String>,
    /// Start the command once for each job, with a triple a line in and an answer a line out
    #[arg(long, conflicts_with = "files")]
    batch: bool,
    /// Want single spaces and a line end, as USACO does
    #[arg(long)]
    exact: bool,
    /// Wall-clock time for a case
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value_t = SECONDS)]
    time_limit: f64,
    /// Peak resident memory
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..), default_value_t = MEGABYTES)]
    memory_limit: u32,
    /// How many runs at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = super::thread_count())]
    jobs: Option<usize>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The program and its arguments, run without a shell
    #[arg(required = true, last = true)]
    command: Vec<OsString>,
}

fn file_stem(name: &str) -> Result<String, &'static str> {
    if name.is_empty() || name.contains(['/', '.']) {
        return Err("expected a name without a folder or an ending, such as milk3");
    }
    Ok(name.into())
}

fn seconds(word: &str) -> Result<f64, &'static str> {
    let seconds = word.parse().ok().filter(|n| (0.001..=86_400.0).contains(n));
    seconds.ok_or("expected a number of seconds from 0.001 to 86400")
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let suite = match args.scope.case()? {
        Some(case) => Suite::single(case),
        None if args.all => Suite::all(args.scope.bound.max.into())?,
        None => Suite::standard(args.scope.bound.max.into())?,
    };
    let report = judge(args, &suite)?;
    let judgement = Judgement {
        report: &report,
        limits: args.limits(),
        exhausted_up_to: args.all.then_some(args.scope.bound.max),
        replay: report.counterexample.as_ref().map(|found| args.replay(found)).unwrap_or_default(),
    };
    if args.json {
        output::print(judgement.json())?;
    } else {
        output::print(judgement.to_string().trim_end())?;
    }
    Ok(Outcome::success_if(report.counterexample.is_none()))
}

/// On a signal, cleans up and then dies of it.
fn judge(args: &Args, suite: &Suite) -> anyhow::Result<Report> {
    let (interrupt, received) = (Arc::<AtomicBool>::default(), Arc::<AtomicUsize>::default());
    for signal in [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT] {
        flag::register_usize(signal, Arc::clone(&received), signal.try_into()?)?;
        flag::register(signal, Arc::clone(&interrupt))?;
    }
    let judge = Judge {
        program: &args.command[0],
        args: &args.command[1..],
        protocol: match &args.files {
            Some(name) => Protocol::Files(name),
            None if args.batch => Protocol::Batch,
            None => Protocol::Standard,
        },
        exact: args.exact,
        limits: args.limits(),
        jobs: args.jobs.unwrap_or(0),
        interrupt: &interrupt,
    };
    let result = {
        let (_reaper, bar) = (Reaper::install(), output::progress_bar(suite.size() as u64));
        judge.run(suite, &|passed| bar.inc(passed))
    };
    if interrupt.load(SeqCst) {
        low_level::emulate_default_handler(received.load(SeqCst).try_into()?)?;
    }
    match result {
        Err(Error::Start(name, error))
            if Path::new(&name).is_file() && Path::new(&name).file_name() == Some(&name) =>
        {
            let name = name.display();
            anyhow::bail!("cannot run {name}: {error}; for the file in this folder, write ./{name}")
        }
        result => Ok(result?),
    }
}

impl Args {
    fn limits(&self) -> Limits {
        Limits {
            time: Duration::from_secs_f64(self.time_limit),
            memory: u64::from(self.memory_limit) << 20,
        }
    }

    /// A command that fails in the same way.
    fn replay(&self, found: &Counterexample) -> String {
        let needs_suite = found.standing == Standing::OnlyAfterOthers;
        let Self { time_limit, memory_limit, .. } = self;
        let options = [
            (!needs_suite).then(|| format!("--case {}", found.failure.input)),
            (needs_suite && self.scope.bound.max != Capacities::MAX)
                .then(|| format!("--max {}", self.scope.bound.max)),
            (needs_suite && self.all).then(|| "--all".into()),
            self.jobs.filter(|_| needs_suite).map(|jobs| format!("--jobs {jobs}")),
            self.files.as_ref().map(|name| format!("--files={}", quoted(name))),
            self.batch.then(|| "--batch".into()),
            self.exact.then(|| "--exact".into()),
            time_limit.total_cmp(&SECONDS).is_ne().then(|| format!("--time-limit {time_limit}")),
            (*memory_limit != MEGABYTES).then(|| format!("--memory-limit {memory_limit}")),
        ];
        let options: Vec<_> = options.into_iter().flatten().collect();
        let command: Vec<_> = self.command.iter().map(quoted).collect();
        format!("jugs judge {} -- {}", options.join(" "), command.join(" "))
    }
}
