//! Standard output, standard error and the terminal.

use std::{
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
};

use anstyle::{AnsiColor, Style};
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

/// How a command that did its job ends.
#[derive(Clone, Copy)]
pub(crate) enum Outcome {
    Success,
    /// A disagreement, a failing program or an amount out of reach.
    Finding,
}

impl Outcome {
    pub(crate) fn success_if(passed: bool) -> Self {
        if passed { Self::Success } else { Self::Finding }
    }
}

/// The reader of standard output has gone, as `head` does. That is no fault.
#[derive(Debug, thiserror::Error)]
#[error("standard output is closed")]
pub(crate) struct Closed;

pub(crate) fn write_error(error: io::Error) -> anyhow::Error {
    if error.kind() == io::ErrorKind::BrokenPipe {
        Closed.into()
    } else {
        anyhow::Error::new(error).context("cannot write to standard output")
    }
}

/// Standard output, for results of any length.
pub(crate) fn stream() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Prints a result, in colour on a terminal. A closed pipe does not hide a finding's exit code.
pub(crate) fn print(text: impl Display) -> anyhow::Result<()> {
    let text = format!("{text}\n");
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(write_error(error)),
        _ => Ok(()),
    }
}

/// Prints to standard error. If that fails there is nowhere left to say so.
pub(crate) fn note(text: impl Display) {
    _ = writeln!(anstream::stderr(), "{text}");
}

/// A bar on standard error, if that is a terminal, which clears itself when dropped.
pub(crate) fn progress_bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}  ETA {eta}");
    ProgressBar::new(total)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}

/// `1 row`, `8,000 rows`.
pub(crate) fn count(number: u64, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", HumanCount(number))
}

/// One line of somebody else's text, cut to `width` characters, that cannot command a terminal.
pub(crate) fn harmless(text: &str, width: usize) -> String {
    let mut shown = String::new();
    for character in text.chars().take(width) {
        match character {
            '"' | '\'' | '\\' | '\t' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(width).is_some() {
        shown.push('…');
    }
    shown
}
