//! From text to words, and from words to capacities.

use std::iter;

use jugs_core::LargeCapacities;

use super::Cause;
use crate::output::harmless;

/// A byte order mark in mid-text is where two files were joined.
fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';') || is_space(character)
}

/// The words between any white space, commas and semicolons. Quotes keep a word together.
pub(crate) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        loop {
            text = text.trim_start_matches(is_separator);
            let quoted = text.strip_prefix('"').and_then(|rest| rest.find('"'));
            let skip = quoted.map_or(0, |length| length + 2);
            let end = text[skip..].find(is_separator);
            let word;
            (word, text) = text.split_at(end.map_or(text.len(), |end| skip + end));
            match quoted {
                None => return (!word.is_empty()).then_some(word),
                Some(_) if bare(word).is_empty() => {}
                Some(_) => return Some(bare(word)),
            }
        }
    })
}

/// `cell` without the white space and quotes around it.
pub(super) fn bare(cell: &str) -> &str {
    let cell = cell.trim_matches(is_space);
    let quoted = cell.strip_prefix('"').and_then(|c| c.strip_suffix('"'));
    quoted.map_or(cell, |inner| inner.trim_matches(is_space))
}

/// Whether `word` is meant as a number, even if it is no valid capacity.
pub(super) fn is_numeric(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit()) && word.replace(',', ".").parse::<f64>().is_ok()
}

#[inline]
pub(crate) fn number(word: &str) -> Result<u64, Cause> {
    word.parse().or_else(|_| unusual_number(word))
}

#[cold]
fn unusual_number(word: &str) -> Result<u64, Cause> {
    if let Some(number) = spreadsheet_number(word) {
        return Ok(number);
    }
    let shown = harmless(word, 40);
    Err(match word {
        _ if word.contains('\0') => Cause::ZeroByte,
        _ if !is_numeric(word) => Cause::NotANumber(shown),
        _ if word.starts_with('-') => Cause::Negative(shown),
        _ if word.contains(['.', ',', 'e', 'E']) => Cause::NotWhole(shown),
        _ => Cause::TooLarge(shown),
    })
}

/// 8.0, 8.00 or 8E+00. But 8.000 may be eight thousand, and from 10^11 on a spreadsheet that writes
/// an exponent has rounded the number.
fn spreadsheet_number(word: &str) -> Option<u64> {
    if word.contains(['e', 'E']) {
        let number = word.parse::<f64>().ok().filter(|&number| number < 1e11)?;
        return number.to_string().parse().ok();
    }
    word.strip_suffix(".0").or(word.strip_suffix(".00"))?.parse().ok()
}

/// Exactly three words as capacities. A word that is no number is reported before a wrong count.
#[inline]
pub(crate) fn triple<'a>(
    words: impl IntoIterator<Item = &'a str>,
) -> Result<LargeCapacities, Cause> {
    let mut words = words.into_iter();
    let mut next = |found| match words.next() {
        Some(word) => number(word),
        None if found == 0 => Err(Cause::Empty),
        None => Err(Cause::TooFew(found)),
    };
    let (a, b, c) = (next(0)?, next(1)?, next(2)?);
    match words.count() {
        0 => Ok(LargeCapacities::new(a, b, c)?),
        more => Err(Cause::TooMany(3 + more)),
    }
}
