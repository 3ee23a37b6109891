//! `jugs explain`

use jugs_core::{Capacities, Plan, rotation};
use serde_json::json;

use crate::{
    input,
    output::{self, Outcome},
    report::plan::{self, OutOfReach},
};

/// Show the fewest pours that reach an amount
///
/// Each line is a pour, and the litres then in A, B and C. Exits with 1 if the amount is out of
/// reach.
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  jugs explain 8 9 10 2    The pours that leave A empty and 2 litres in C
  jugs explain 8 9 10      Every amount, with its fewest pours"
)]
pub(crate) struct Args {
    #[command(flatten)]
    capacities: super::Triple,
    /// The litres to leave in C [default: each that can be]
    #[arg(value_parser = input::number)]
    amount: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let capacities = args.capacities.get()?;
    let Some(amount) = args.amount else {
        output::print(every_amount(capacities, args.json))?;
        return Ok(Outcome::Success);
    };
    let (input, found) = (capacities.litres(), plan::find(capacities, amount));
    match (&found, args.json) {
        (Ok(plan), false) if plan.is_empty() => output::note("No pour is needed: C starts full."),
        (Ok(plan), false) => output::print(plan::lines(plan).join("\n"))?,
        (Err(out_of_reach), false) => output::print(out_of_reach)?,
        (Ok(plan), true) => output::print(json!({
            "input": input, "amount": amount, "reachable": true, "pours": plan::json(plan),
        }))?,
        (Err(OutOfReach { nearest, .. }), true) => output::print(json!({
            "input": input, "amount": amount, "reachable": false, "nearest": nearest,
        }))?,
    }
    Ok(Outcome::success_if(found.is_ok()))
}

fn every_amount(capacities: Capacities, as_json: bool) -> String {
    let plans = plan::find_each(capacities, rotation::solve(capacities));
    if as_json {
        let entry =
            |(amount, plan): (u8, Plan)| json!({ "amount": amount, "pours": plan::json(&plan) });
        let amounts: Vec<_> = plans.map(entry).collect();
        return json!({ "input": capacities.litres(), "amounts": amounts }).to_string();
    }
    let mut lines = vec!["amount  pours".to_owned()];
    lines.extend(plans.map(|(amount, plan)| {
        let pours: Vec<_> = plan.iter().map(|step| step.pour.to_string()).collect();
        let line = format!("{amount:6}  {:5}  {}", plan.len(), pours.join(", "));
        line.trim_end().to_owned()
    }));
    lines.join("\n")
}
