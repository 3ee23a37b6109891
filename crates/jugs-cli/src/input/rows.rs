//! A file of triples: which lines are rows, and which are empty, headers or titles.

use std::io::Read;

use jugs_core::LargeCapacities;

use super::{
    Cause, LineError,
    layout::Layout,
    lines::Lines,
    words::{is_numeric, words},
};

/// Text that goes on for longer than this is no title, and is refused without reading the rest.
const LONGEST_TITLE: u64 = 100;

/// Yields an item for every line, `None` if it ends no row, so that the caller can flush its output
/// before any read that may block.
pub(crate) struct Rows<R> {
    lines: Lines<R>,
    layout: Layout,
    line: u64,
    /// The line on which the current row began.
    row_start: u64,
    has_data: bool,
    /// What is wrong with the lines taken for a title, unless a header follows them.
    title: Option<LineError>,
}

impl<R: Read> Rows<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            layout: Layout::HEADERLESS,
            line: 0,
            row_start: 0,
            has_data: false,
            title: None,
        }
    }

    /// The line on which the latest row began.
    pub(crate) fn row_start(&self) -> u64 {
        self.row_start
    }

    pub(crate) fn may_block(&self) -> bool {
        self.lines.may_block()
    }

    /// The first error in the file, which is an unexplained title if there is one.
    fn error(&mut self, cause: Cause) -> LineError {
        let line = self.row_start;
        self.title.take().unwrap_or(LineError { line, cause })
    }

    /// Passes over a line that is no row, if it is safe to.
    #[cold]
    fn excuse(&mut self, line: &str, cause: Cause) -> Result<(), LineError> {
        let numbers = words(line).filter(|word| is_numeric(word)).count();
        let others = words(line).count() - numbers;
        // A title may hold a date. Where rows are due, a single number makes a line one.
        let rows_are_due = self.has_data || self.layout.is_delimited();
        let could_be_data = numbers > if rows_are_due { 0 } else { others.min(2) };
        if could_be_data || self.row_start != self.line {
            return Err(self.error(cause));
        }
        if others == 0 {
            return Ok(());
        }
        let cause = match Layout::from_header(line) {
            Ok(Some(layout)) => {
                (self.layout, self.title) = (layout, None);
                return Ok(());
            }
            Ok(None) if self.has_data || matches!(cause, Cause::ZeroByte) => cause,
            Ok(None) => Cause::NoHeader(Box::new(cause)),
            Err(cause) => cause,
        };
        let error = self.error(cause);
        if self.has_data || self.line - error.line >= LONGEST_TITLE {
            return Err(error);
        }
        self.title = Some(error);
        Ok(())
    }
}

impl<R: Read> Iterator for Rows<R> {
    type Item = Result<Option<LargeCapacities>, LineError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.line += 1;
        if !self.layout.is_mid_row() {
            self.row_start = self.line;
        }
        let line = match self.lines.next() {
            Ok(Some(line)) => line,
            Ok(None) if self.layout.is_mid_row() => return Some(Err(self.error(Cause::OpenQuote))),
            Ok(None) => return self.title.take().map(Err),
            Err(cause) => return Some(Err(self.error(cause))),
        };
        Some(match self.layout.read(line) {
            Ok(row) => {
                self.has_data = true;
                self.title.take().map_or(Ok(row), Err)
            }
            Err(cause) => {
                let line = line.to_owned();
                self.excuse(&line, cause).map(|()| None)
            }
        })
    }
}
