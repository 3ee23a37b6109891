//! `jugs cases`

use std::path::PathBuf;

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
    #[command(flatten)]
    bound: super::Bound,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let suite = Suite::standard(args.bound.max.into())?;
    write_cases(&suite, &args.dir)?;
    let cases = count(suite.size() as u64, "case");
    output::note(format_args!("Wrote {cases} to {}.", args.dir.display()));
    Ok(Outcome::Success)
}
