//! The input: three capacities, checked once.

use core::fmt;

use crate::Jug;

/// The capacities of jugs A, B and C, each 1 to 200. They sort by A, then B, then C.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Capacities([u8; 3]);

impl Capacities {
    /// The largest capacity that the problem allows.
    pub const MAX: u8 = 200;

    /// The first triples, in table order, with the longest answer, the most states and the deepest
    /// recursion.
    pub const EXTREMES: [Self; 3] = [Self([1, 200, 200]), Self([3, 199, 200]), Self([5, 197, 200])];

    /// Checks three capacities.
    ///
    /// # Errors
    ///
    /// If one is 0 or above [`Self::MAX`].
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "checked to fit")]
    pub fn new(a: u64, b: u64, c: u64) -> Result<Self, CapacityError> {
        check([a, b, c], Self::MAX.into())?;
        Ok(Self([a as u8, b as u8, c as u8]))
    }

    /// The capacities of A, B and C.
    pub fn litres(self) -> [u8; 3] {
        self.0
    }
}

impl fmt::Display for Capacities {
    /// Writes the problem's input line, `A B C`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        LargeCapacities::from(*self).fmt(f)
    }
}

/// The capacities of jugs A, B and C, each 1 to 10^18.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LargeCapacities([u64; 3]);

impl LargeCapacities {
    /// The largest capacity. The sum of any two fits a `u64`.
    pub const MAX: u64 = 10_u64.pow(18);

    /// Checks three capacities.
    ///
    /// # Errors
    ///
    /// If one is 0 or above [`Self::MAX`].
    #[inline]
    pub fn new(a: u64, b: u64, c: u64) -> Result<Self, CapacityError> {
        check([a, b, c], Self::MAX)?;
        Ok(Self([a, b, c]))
    }

    /// The capacities of A, B and C.
    pub fn litres(self) -> [u64; 3] {
        self.0
    }
}

impl From<Capacities> for LargeCapacities {
    #[inline]
    fn from(capacities: Capacities) -> Self {
        Self(capacities.0.map(u64::from))
    }
}

impl fmt::Display for LargeCapacities {
    /// Writes the problem's input line, `A B C`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = self.0;
        write!(f, "{a} {b} {c}")
    }
}

#[inline]
fn check(capacities: [u64; 3], max: u64) -> Result<(), CapacityError> {
    for (jug, litres) in Jug::ALL.into_iter().zip(capacities) {
        if !(1..=max).contains(&litres) {
            return Err(CapacityError { jug, litres, max });
        }
    }
    Ok(())
}

/// A capacity that is 0 or too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CapacityError {
    /// The first jug that is out of range.
    pub jug: Jug,
    /// The capacity that it was given.
    pub litres: u64,
    /// The largest capacity allowed.
    pub max: u64,
}

impl fmt::Display for CapacityError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { jug, litres, max } = self;
        write!(f, "capacity {jug} is {litres}, but must be 1 to {max}")
    }
}

impl core::error::Error for CapacityError {}
