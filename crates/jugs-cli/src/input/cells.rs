//! CSV records, fed a line at a time so that the caller keeps count of the lines.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::{Cause, LONGEST, words::bare};

pub(super) struct Cells {
    pub(super) delimiter: u8,
    reader: csv_core::Reader,
    text: Vec<u8>,
    ends: Vec<usize>,
    written: usize,
    count: usize,
    /// Whether a quoted cell runs on into the next line.
    pub(super) is_open: bool,
}

impl Cells {
    pub(super) fn new(delimiter: u8) -> Self {
        Self {
            delimiter,
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            text: Vec::new(),
            ends: Vec::new(),
            written: 0,
            count: 0,
            is_open: false,
        }
    }

    /// Starts a record with `line`, or goes on with an open one.
    pub(super) fn push(&mut self, line: &str) -> Result<(), Cause> {
        if !self.is_open {
            (self.written, self.count) = (0, 0);
        } else if self.written + self.count > LONGEST {
            return Err(Cause::OpenQuote);
        }
        // Each byte adds at most one byte of text or one cell.
        let room = self.written + self.count + line.len();
        if self.text.len() < room {
            self.text.resize(room, 0);
            self.ends.resize(room, 0);
        }
        let (text, ends) = (&mut self.text[self.written..], &mut self.ends[self.count..]);
        let (result, _, written, count) = self.reader.read_record(line.as_bytes(), text, ends);
        self.written += written;
        self.count += count;
        // An empty line starts no record.
        self.is_open = result != ReadRecordResult::Record && (self.is_open || line != "\n");
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    pub(super) fn get(&self, index: usize) -> &str {
        let end = self.ends[index];
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        bare(str::from_utf8(&self.text[start..end]).expect("text cut at ASCII bytes is text"))
    }
}
