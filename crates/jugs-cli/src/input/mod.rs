//! Reads triples as people type and save them.

mod cells;
mod layout;
mod lines;
mod rows;
mod single;
#[cfg(test)]
mod tests;
mod words;

use std::io;

use jugs_core::CapacityError;

pub(crate) use self::{
    lines::typed,
    rows::Rows,
    single::read_triple,
    words::{number, triple, words},
};

/// The most bytes in a line, in a row of several lines, or in the input of a single case.
const LONGEST: usize = 1 << 20;

/// What is wrong with some input. Words in it are already safe to print.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error("the input is empty; expected three capacities, as in `8 9 10`")]
    Empty,
    #[error("expected three capacities, but found only {0}")]
    TooFew(usize),
    #[error("expected three capacities, but found {0} values")]
    TooMany(usize),
    #[error("the input goes on after three capacities; for many triples use `jugs batch`")]
    MoreLines,
    #[error("`{0}` is not a number")]
    NotANumber(String),
    #[error("`{0}` is negative")]
    Negative(String),
    #[error("`{0}` is not a whole number in plain digits")]
    NotWhole(String),
    #[error("`{0}` is too large; the limit is 10^18")]
    TooLarge(String),
    #[error(transparent)]
    Capacity(#[from] CapacityError),
    #[error("found a zero byte; the input is binary, or UTF-16 without a byte order mark")]
    ZeroByte,
    #[error("the line is longer than 1 MiB")]
    EndlessLine,
    #[error("found 1 MiB of white space")]
    EndlessSpace,
    #[error("a quote is not closed")]
    OpenQuote,
    #[error("the header names column {0} twice")]
    NamedTwice(char),
    #[error("column {0} is empty")]
    EmptyCell(char),
    #[error("the header has {header} columns, but this row has {row}")]
    Ragged { header: usize, row: usize },
    #[error("{0}; a header must name all of a, b and c, and a title needs a header below it")]
    NoHeader(Box<Cause>),
    #[error("cannot read the input: {0}")]
    Io(io::Error),
}

/// A [`Cause`] and its place.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct LineError {
    line: u64,
    cause: Cause,
}
