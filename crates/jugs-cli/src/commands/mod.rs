//! One module for each command: its arguments, and what it prints.

pub(crate) mod batch;
pub(crate) mod cases;
pub(crate) mod explain;
pub(crate) mod golden;
#[cfg(unix)]
pub(crate) mod judge;
pub(crate) mod plot;
pub(crate) mod solve;
pub(crate) mod verify;

use clap::{ArgAction, builder::RangedU64ValueParser};
use jugs_core::{Capacities, CapacityError};

use crate::input;

/// For `--threads` and `--jobs`. The limit only catches slips of the finger.
fn thread_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=1024)
}

/// The arguments `A B C`, for capacities up to 200.
#[derive(clap::Args)]
struct Triple {
    /// The capacity of jug A, 1 to 200
    #[arg(value_parser = input::number)]
    a: u64,
    /// The capacity of jug B, 1 to 200
    #[arg(value_parser = input::number)]
    b: u64,
    /// The capacity of jug C, 1 to 200
    #[arg(value_parser = input::number)]
    c: u64,
}

impl Triple {
    fn get(&self) -> Result<Capacities, CapacityError> {
        Capacities::new(self.a, self.b, self.c)
    }
}

/// The option `--max`.
#[derive(clap::Args)]
struct Bound {
    /// Leave out triples with a capacity above N
    #[arg(long, value_name = "N", default_value_t = Capacities::MAX)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(Capacities::MAX)))]
    max: u8,
}

/// The options that choose among the triples.
#[derive(clap::Args)]
struct Scope {
    #[command(flatten)]
    bound: Bound,
    /// Take this one triple only
    #[arg(long, value_names = ["A", "B", "C"], value_parser = input::number)]
    #[arg(action = ArgAction::Set, allow_negative_numbers = true, conflicts_with = "max")]
    case: Option<Vec<u64>>,
}

impl Scope {
    fn case(&self) -> Result<Option<Capacities>, CapacityError> {
        let case = self.case.as_ref();
        case.map(|case| Capacities::new(case[0], case[1], case[2])).transpose()
    }
}
