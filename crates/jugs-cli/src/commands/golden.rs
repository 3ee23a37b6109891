//! `jugs golden`

use std::{
    io::{self, BufWriter},
    path::PathBuf,
};

use anyhow::bail;
use jugs_verify::{Domain, Golden, Mode, solvers};

use super::verify::Pass;
use crate::output::{self, Outcome};

/// Write the golden files, from answers on which all solvers agree
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  jugs golden --fixtures fixtures      Regenerate the three fixtures
  jugs golden --full - | sha256sum     Hash all 8,000,000 rows")]
pub(crate) struct Args {
    /// Compare the files instead of writing them
    #[arg(long)]
    check: bool,
    /// Write the whole table (412 MB) instead of the fixtures; - is standard output
    #[arg(long, value_name = "FILE", conflicts_with = "fixtures")]
    full: Option<PathBuf>,
    #[command(flatten)]
    pass: Pass,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let mode = if args.check { Mode::Check } else { Mode::Write };
    let (fixtures, mut stdout) = (args.pass.fixtures(), BufWriter::new(io::stdout()));
    let golden = match (&args.full, &fixtures) {
        (Some(path), _) if path != "-" => Golden::File(path, mode),
        (Some(_), _) if args.check => bail!("--check needs a file to compare, not `-`"),
        (Some(_), _) => Golden::Stream(&mut stdout),
        (None, Some(folder)) => Golden::Fixtures(folder, mode),
        (None, None) => bail!("name the files with --fixtures DIR or --full FILE"),
    };
    let is_streamed = matches!(golden, Golden::Stream(_));
    let verification = args.pass.run(Domain::WHOLE, &solvers::core(), golden)?;
    if is_streamed {
        output::note(&verification);
    } else {
        output::print(&verification)?;
    }
    Ok(Outcome::success_if(verification.report.passed()))
}
