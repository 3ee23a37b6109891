//! One triple on standard input.

use std::io::Read;

use jugs_core::LargeCapacities;

use super::{Cause, LONGEST, lines::Lines, triple, words};

/// Reads to the end of `input`, or until `is_enough` holds for the count of words after a line.
pub(crate) fn read_triple(
    input: impl Read,
    mut is_enough: impl FnMut(usize) -> bool,
) -> Result<LargeCapacities, Cause> {
    let mut lines = Lines::new(input);
    let (mut found, mut bytes) = (Vec::new(), 0);
    while let Some(line) = lines.next()? {
        let had_three = found.len() == 3;
        found.extend(words(line).map(String::from));
        match triple(found.iter().map(String::as_str)) {
            Ok(_) | Err(Cause::Empty | Cause::TooFew(_)) => {}
            Err(Cause::TooMany(_)) if had_three => return Err(Cause::MoreLines),
            Err(cause) => return Err(cause),
        }
        bytes += line.len();
        if bytes > LONGEST {
            return Err(Cause::EndlessSpace);
        }
        if is_enough(found.len()) {
            break;
        }
    }
    triple(found.iter().map(String::as_str))
}
