//! `jugs cases`

use std::path::PathBuf;

use jugs_core::Capacities;
use jugs_judge::{Suite, write_cases};

use crate::output::{self, Outcome, count};

/// Write the judge's suite as NAME.in and NAME.out, for other testers
///
/// It overwrites nothing.
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  jugs cases tests && oj test -d tests -c ./a.out -m ignore-spaces-and-newlines")]
pub(crate) struct Args {
    /// The folder, which is made if need be
    dir: PathBuf,
    /// Leave out triples with a capacity above N
    #[arg(long, value_name = "N", value_parser = super::capacity_bound(), default_value_t = Capacities::MAX)]
    max: u8,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let suite = Suite::standard(args.max.into())?;
    write_cases(&suite, &args.dir)?;
    let cases = count(suite.size() as u64, "case");
    output::note(format_args!("Wrote {cases} to {}.", args.dir.display()));
    Ok(Outcome::Success)
}
