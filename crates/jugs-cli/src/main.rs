//! The `jugs` command: arguments, input and printing. The logic is in the libraries.

mod commands;
mod input;
mod listing;
mod output;
mod picture;
mod report;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::{
    commands::{batch, cases, explain, golden, plot, solve, verify},
    output::{BAD, Outcome},
};

/// The three-jug problem: which amounts can C hold while A is empty?
///
/// Three jugs hold A, B and C litres. A and B start empty and C full. A pour goes on until its
/// source is empty or its target is full. This prints every amount that C can hold while A is
/// empty.
#[derive(Parser)]
#[command(name = "jugs", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "\
Examples:
  jugs 8 9 10                            Prints 1 2 8 9 10
  echo 8 9 10 | jugs                     The same, as a judge runs it
  jugs 999983 1000003 1999900 --count    Prints 99995
  jugs explain 8 9 10 2                  The pours that leave 2 litres in C
  jugs judge -- ./a.out                  The smallest input that breaks a.out

Exit codes: 0 success, 1 a finding, 2 bad usage, bad input or an I/O error.")]
struct Cli {
    #[command(flatten)]
    solve: solve::Args,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Batch(batch::Args),
    Explain(explain::Args),
    Plot(plot::Args),
    #[cfg(unix)]
    Judge(commands::judge::Args),
    Cases(cases::Args),
    Verify(verify::Args),
    Golden(golden::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => solve::run(&cli.solve),
        Some(Command::Batch(args)) => batch::run(&args),
        Some(Command::Explain(args)) => explain::run(&args),
        Some(Command::Plot(args)) => plot::run(&args),
        #[cfg(unix)]
        Some(Command::Judge(args)) => commands::judge::run(&args),
        Some(Command::Cases(args)) => cases::run(&args),
        Some(Command::Verify(args)) => verify::run(&args),
        Some(Command::Golden(args)) => golden::run(&args),
    };
    match result {
        Ok(Outcome::Success) => ExitCode::SUCCESS,
        Ok(Outcome::Finding) => ExitCode::from(1),
        Err(error) if error.is::<output::Closed>() => ExitCode::SUCCESS,
        Err(error) => {
            output::note(format_args!("{BAD}error:{BAD:#} {error:#}"));
            ExitCode::from(2)
        }
    }
}
