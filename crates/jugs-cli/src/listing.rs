//! Lists an answer with the fastest solver that fits.

use std::io::{self, Write};

use indicatif::HumanCount;
use jugs_core::{AmountSet, Capacities, LargeCapacities, LineBuffer, euclid, rotation};

/// Up to 2 GB of text. Anything longer was asked for by accident.
const MOST_LISTED: u64 = 100_000_000;

#[derive(Debug, thiserror::Error)]
#[error(
    "the answer has {} amounts, and at most {} are listed; \
     use `jugs A B C --count` or `jugs A B C --contains N`",
    HumanCount(*.0),
    HumanCount(MOST_LISTED)
)]
pub(crate) struct TooLong(u64);

pub(crate) enum Listing {
    Small(AmountSet),
    Large(euclid::Answer),
}

impl Listing {
    #[inline]
    pub(crate) fn new(capacities: LargeCapacities) -> Result<Self, TooLong> {
        let [a, b, c] = capacities.litres();
        if let Ok(small) = Capacities::new(a, b, c) {
            return Ok(Self::Small(rotation::solve(small)));
        }
        let answer = euclid::solve(capacities);
        if answer.len() > MOST_LISTED {
            return Err(TooLong(answer.len()));
        }
        Ok(Self::Large(answer))
    }

    #[inline]
    pub(crate) fn write(
        &self,
        out: &mut impl Write,
        separator: u8,
        buffer: &mut LineBuffer,
    ) -> io::Result<()> {
        match self {
            Self::Small(amounts) => out.write_all(buffer.join(amounts, separator)),
            Self::Large(answer) => answer.iter().enumerate().try_for_each(|(index, amount)| {
                if index > 0 {
                    out.write_all(&[separator])?;
                }
                write_number(out, amount)
            }),
        }
    }
}

#[inline]
pub(crate) fn write_number(out: &mut impl Write, number: u64) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(number).as_bytes())
}
