//! The output: a set of amounts, one bit each.

use core::{array, fmt, ops::Sub};

/// A set of amounts in litres. It displays as the judge's line: ascending, separated by spaces.
///
/// ```
/// let set: jugs_core::AmountSet = [10, 1, 200].into_iter().collect();
/// assert!(set.contains(200));
/// assert_eq!(set.len(), 3);
/// assert_eq!(set.to_string(), "1 10 200");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(16))]
pub struct AmountSet([u64; 4]);

/// `ONLY[n]` is {n}. Merging a row keeps a set in two vector registers, where setting a bit in a
/// word chosen at run time would send it through memory.
static ONLY: [AmountSet; 256] = masks(1, 0);
/// `ABOVE[n]` is {n + 1, ..., 255}.
static ABOVE: [AmountSet; 256] = masks(!1, !0);

/// Row n has `pattern` moved up to bit n in the word that holds n, and `rest` in the later words.
const fn masks(pattern: u64, rest: u64) -> [AmountSet; 256] {
    let mut rows = [AmountSet([0; 4]); 256];
    let mut n = 0;
    while n < 256 {
        let (_, words) = rows[n].0.split_at_mut(n / 64);
        words[0] = pattern << (n % 64);
        let mut later = 1;
        while later < words.len() {
            words[later] = rest;
            later += 1;
        }
        n += 1;
    }
    rows
}

impl AmountSet {
    /// Whether `amount` is in the set.
    #[inline]
    pub fn contains(&self, amount: u8) -> bool {
        self.0[usize::from(amount / 64)] >> (amount % 64) & 1 == 1
    }

    /// How many amounts there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are none. An answer is never empty.
    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    /// The amounts, ascending.
    #[inline]
    pub fn iter(&self) -> Amounts {
        Amounts { set: *self, word: self.0[0], base: 0 }
    }

    /// Adds `amount`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, amount: u8) -> bool {
        let is_new = !self.contains(amount);
        // A search mostly meets amounts that it has seen, and then need not store.
        if is_new {
            self.0[usize::from(amount / 64)] |= 1 << (amount % 64);
        }
        is_new
    }

    /// This set and `amount`. Faster than `insert` in a loop that never looks at the set.
    #[inline]
    pub(crate) fn with(self, amount: u8) -> Self {
        let only = &ONLY[usize::from(amount)];
        Self(array::from_fn(|i| self.0[i] | only.0[i]))
    }

    /// Every amount from `low` to `high`, both included.
    #[inline]
    pub(crate) fn span(low: u8, high: u8) -> Self {
        (ABOVE[usize::from(low)] - ABOVE[usize::from(high)]).with(low)
    }
}

impl Sub for AmountSet {
    type Output = Self;

    /// The amounts of this set that `other` lacks.
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & !other.0[i]))
    }
}

impl FromIterator<u8> for AmountSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(amounts: I) -> Self {
        amounts.into_iter().fold(Self::default(), Self::with)
    }
}

impl IntoIterator for &AmountSet {
    type Item = u8;
    type IntoIter = Amounts;

    #[inline]
    fn into_iter(self) -> Amounts {
        self.iter()
    }
}

impl fmt::Debug for AmountSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// The amounts of an [`AmountSet`], ascending.
#[derive(Clone, Debug)]
pub struct Amounts {
    set: AmountSet,
    /// What is left of the word whose lowest bit stands for `base`.
    word: u64,
    base: u8,
}

impl Iterator for Amounts {
    type Item = u8;

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a bit index is below 64")]
    fn next(&mut self) -> Option<u8> {
        while self.word == 0 {
            self.base = self.base.checked_add(64)?;
            self.word = self.set.0[usize::from(self.base / 64)];
        }
        let amount = self.base + self.word.trailing_zeros() as u8;
        self.word &= self.word - 1;
        Some(amount)
    }
}
