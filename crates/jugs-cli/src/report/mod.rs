//! The libraries' results as text and as JSON.

#[cfg(unix)]
pub(crate) mod judgement;
pub(crate) mod plan;
pub(crate) mod verification;

use std::{
    ffi::OsStr,
    fmt::{self, Display},
};

/// The most that is shown of a line of output: room for the longest answer.
const WIDTH: usize = 800;

/// A line of a report: a label, and a value in the second column.
fn field(f: &mut fmt::Formatter<'_>, label: &str, value: impl Display) -> fmt::Result {
    writeln!(f, "{label:11} {value}")
}

/// `word` as a POSIX shell would have to be given it.
pub(crate) fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let quoted = shlex::try_quote(&word).expect("an argument holds no zero byte");
    quoted.into_owned()
}
