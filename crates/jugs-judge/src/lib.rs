//! Runs a solution in any language on a suite of triples, and shrinks the first that it fails.
//!
//! Running programs needs Unix. The suite, and writing it to files, work everywhere.

mod cases;
#[cfg(unix)]
mod judge;
mod order;
mod suite;

pub use cases::{WriteError, write_cases};
#[cfg(unix)]
pub use judge::{
    Counterexample, Error, Failure, Fault, Judge, Limits, Mismatch, Protocol, Reaper, Report,
    Standing,
};
pub use suite::Suite;
