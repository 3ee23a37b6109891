//! `jugs plot`

use std::path::PathBuf;

use anyhow::Context;
use jugs_verify::replace;

use crate::{
    input,
    output::{self, Outcome},
    picture,
    report::plan,
};

/// Draw the states and pours as a billiard table, in SVG
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  jugs plot 8 9 10 -o jugs.svg
  jugs plot 3 5 8 --amount 4 -o jugs.svg"
)]
pub(crate) struct Args {
    #[command(flatten)]
    capacities: super::Triple,
    /// Highlight and number the fewest pours that leave N litres in C
    #[arg(long, value_name = "N", value_parser = input::number)]
    amount: Option<u64>,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE.svg")]
    output: PathBuf,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let (capacities, path) = (args.capacities.get()?, &args.output);
    anyhow::ensure!(
        path.extension().is_none_or(|end| end.eq_ignore_ascii_case("svg")),
        "the picture is SVG, so {} should end in .svg",
        path.display()
    );
    let plan = match args.amount.map(|amount| plan::find(capacities, amount)).transpose() {
        Ok(plan) => plan,
        Err(out_of_reach) => {
            output::note(out_of_reach);
            return Ok(Outcome::Finding);
        }
    };
    let svg = picture::draw(capacities, plan.as_deref());
    if path == "-" {
        output::print(svg.trim_end())?;
    } else {
        replace(path, &svg).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(Outcome::Success)
}
