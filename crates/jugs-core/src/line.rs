//! Answers as text. Printing an answer costs more than finding it, so this avoids `core::fmt`.

use core::{fmt, str};

use crate::AmountSet;

/// For each amount: its digits, padded to four bytes so that one store copies them, and how many.
static DIGITS: [([u8; 4], u8); 256] = {
    let mut table = [([0; 4], 0); 256];
    let mut amount = u8::MAX;
    loop {
        let ones = b'0' + amount % 10;
        let tens = b'0' + amount / 10 % 10;
        table[amount as usize] = match amount {
            0..10 => ([ones, 0, 0, 0], 1),
            10..100 => ([tens, ones, 0, 0], 2),
            100.. => ([b'0' + amount / 100, tens, ones, 0], 3),
        };
        if amount == 0 {
            break table;
        }
        amount -= 1;
    }
};

/// Room for any [`AmountSet`] as text. Reuse one to print millions of answers.
///
/// ```
/// let set = [1, 20, 200].into_iter().collect();
/// assert_eq!(jugs_core::LineBuffer::default().join(&set, b','), b"1,20,200");
/// ```
pub struct LineBuffer([u8; 1024]);

impl Default for LineBuffer {
    fn default() -> Self {
        Self([0; _])
    }
}

impl LineBuffer {
    /// The amounts in decimal, ascending, with `separator` between them.
    #[inline]
    pub fn join(&mut self, amounts: &AmountSet, separator: u8) -> &[u8] {
        let mut end = 0;
        for amount in amounts {
            let (digits, count) = DIGITS[usize::from(amount)];
            let room = &mut self.0[end..end + 4];
            room.copy_from_slice(&digits);
            room[usize::from(count)] = separator;
            end += usize::from(count) + 1;
        }
        &self.0[..end.saturating_sub(1)]
    }
}

impl fmt::Display for AmountSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut buffer = LineBuffer::default();
        f.pad(str::from_utf8(buffer.join(self, b' ')).map_err(|_| fmt::Error)?)
    }
}
