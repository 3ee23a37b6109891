//! How a run can fail, and how its output is compared.

use std::process::ExitStatus;

use jugs_core::{AmountSet, Capacities, rotation};

/// A run that was not accepted.
#[derive(Debug)]
pub struct Failure {
    /// The case.
    pub input: Capacities,
    /// What went wrong.
    pub fault: Fault,
    /// What the program gave as its answer.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub stderr: Vec<u8>,
}

impl Failure {
    /// The right answer.
    pub fn expected(&self) -> AmountSet {
        rotation::solve(self.input)
    }

    /// How the output differs from the right answer.
    pub fn mismatch(&self) -> Mismatch<'_> {
        let expected = self.expected();
        let (mut mismatch, mut seen) = (Mismatch::default(), AmountSet::default());
        let mut before = None;
        for token in tokens(&self.output) {
            let Some(amount) = amount(token).filter(|&n| expected.contains(n)) else {
                mismatch.extra.push(token);
                continue;
            };
            if !seen.insert(amount) {
                mismatch.repeated.insert(amount);
                continue;
            }
            let descent = before.filter(|&before| before > amount).map(|before| [before, amount]);
            mismatch.out_of_order = mismatch.out_of_order.or(descent);
            before = Some(amount);
        }
        mismatch.missing = expected - seen;
        mismatch
    }
}

/// What went wrong with a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The tokens of its output are not the answer.
    WrongAnswer,
    /// It was to write a file, and did not.
    NoOutputFile,
    /// The tokens are right, but the white space is not.
    Presentation,
    /// It exited with a code other than 0, or died of a signal.
    Runtime(ExitStatus),
    /// It ran for too long.
    Time,
    /// It was seen to use this many bytes.
    Memory(u64),
    /// It wrote too much.
    Output,
}

impl Fault {
    /// The verdict as judges abbreviate it.
    pub fn code(self) -> &'static str {
        match self {
            Self::WrongAnswer | Self::NoOutputFile => "WA",
            Self::Presentation => "PE",
            Self::Runtime(_) => "RE",
            Self::Time => "TLE",
            Self::Memory(_) => "MLE",
            Self::Output => "OLE",
        }
    }
}

/// How an output differs from the right answer.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Mismatch<'a> {
    /// Amounts that it lacks.
    pub missing: AmountSet,
    /// Tokens that are no amount of the answer.
    pub extra: Vec<&'a [u8]>,
    /// Amounts that it has more than once.
    pub repeated: AmountSet,
    /// The first amount to be followed by a smaller one, and that one.
    pub out_of_order: Option<[u8; 2]>,
}

/// `expected` has no line end. CRLF is as good as LF, even if `exact`.
pub(super) fn compare(expected: &[u8], output: &[u8], exact: bool) -> Option<Fault> {
    match output.strip_prefix(expected) {
        Some(b"\n" | b"\r\n") => None,
        Some(rest) if rest.trim_ascii().is_empty() => exact.then_some(Fault::Presentation),
        _ if tokens(output).eq(tokens(expected)) => exact.then_some(Fault::Presentation),
        _ => Some(Fault::WrongAnswer),
    }
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// Tokens are compared as text, so `08` and `+8` are not the amount 8.
fn amount(token: &[u8]) -> Option<u8> {
    let amount: u8 = str::from_utf8(token).ok()?.parse().ok()?;
    (amount.to_string().as_bytes() == token).then_some(amount)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn white_space_matters_only_if_exact() {
        let (wa, pe) = (Some(Fault::WrongAnswer), Some(Fault::Presentation));
        for (output, verdicts) in [
            ("1 2\n", [None, None]),
            ("1 2\r\n", [None, None]),
            ("1 2", [None, pe]),
            ("1 2 \n", [None, pe]),
            ("\n1\n\t2\n\n", [None, pe]),
            ("1 23\n", [wa, wa]),
            ("1 2 3\n", [wa, wa]),
            ("1 02\n", [wa, wa]),
            ("", [wa, wa]),
        ] {
            let judge = |exact| compare(b"1 2", output.as_bytes(), exact);
            assert_eq!([false, true].map(judge), verdicts, "{output:?}");
        }
    }

    #[test]
    fn a_mismatch_tells_the_kinds_of_mistake_apart() {
        let failure = Failure {
            input: Capacities::new(8, 9, 10).unwrap(),
            fault: Fault::WrongAnswer,
            output: b"2 2 10 9 3 08 x".into(),
            stderr: Vec::new(),
        };
        let mismatch = Mismatch {
            missing: [1, 8].into_iter().collect(),
            extra: vec![b"3", b"08", b"x"],
            repeated: [2].into_iter().collect(),
            out_of_order: Some([10, 9]),
        };
        assert_eq!(failure.mismatch(), mismatch);
    }
}
