//! Solvers for the three-jug problem (BOJ 2251, USACO's Mother's Milk).
//!
//! Three jugs hold A, B and C litres. A and B start empty and C full. A pour goes on until its
//! source is empty or its target is full. Which amounts can C hold while A is empty?
//!
//! ```
//! let capacities = jugs_core::Capacities::new(8, 9, 10)?;
//! assert_eq!(jugs_core::solve(capacities).to_string(), "1 2 8 9 10");
//! # Ok::<(), jugs_core::CapacityError>(())
//! ```
//!
//! | For | Call |
//! |---|---|
//! | a breadth-first search | [`solve`] |
//! | the same answer, fastest | [`rotation::solve`] |
//! | capacities up to 10^18 | [`euclid::solve`] |
//! | the pours that reach an amount | [`Plans::search`] |
//!
//! Nothing here allocates or does I/O.

#![no_std]

mod amount_set;
mod bfs;
mod capacities;
pub mod euclid;
mod line;
mod plan;
mod pour;
pub mod rotation;
mod rule;

pub use amount_set::{AmountSet, Amounts};
pub use bfs::solve;
pub use capacities::{Capacities, CapacityError, LargeCapacities};
pub use line::LineBuffer;
pub use plan::{Plan, Plans, Step};
pub use pour::{Jug, Pour, State};

/// Compiles and runs the README's example.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
