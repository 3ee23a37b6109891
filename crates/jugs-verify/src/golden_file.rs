//! One path for writing a generated file and for checking it.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::{Error, replace::replacement};

/// More than any row has, so that a damaged file is never read into memory whole.
const LONGEST_LINE: u64 = 1024;

/// Whether to write a golden file or only to compare it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Replace it atomically.
    Write,
    /// Compare it, ignoring a BOM, CRLF and empty lines.
    Check,
}

/// How one golden file fared.
#[derive(Debug, PartialEq, Eq)]
pub struct FileVerdict {
    /// The file.
    pub path: PathBuf,
    /// What became of it.
    pub status: FileStatus,
}

impl FileVerdict {
    /// Whether the file now holds what it should, as far as it was checked.
    pub fn passed(&self) -> bool {
        matches!(self.status, FileStatus::Written | FileStatus::Current { .. })
    }
}

/// What became of a golden file.
#[derive(Debug, PartialEq, Eq)]
pub enum FileStatus {
    /// It was replaced.
    Written,
    /// It was left alone, because the solvers did not agree.
    Withheld,
    /// It holds what it should.
    Current {
        /// Rows outside the domain, which were passed over.
        unchecked_rows: u64,
    },
    /// It does not exist.
    Missing,
    /// It holds something else.
    Stale(Difference),
}

/// The first line at which a file is not what it should be. `None` stands for the end of the file.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    /// Counted from 1.
    pub line: u64,
    /// The row that belongs there.
    pub expected: Option<String>,
    /// The row that is there.
    pub found: Option<String>,
}

/// A file that is given its right contents, piece by piece.
pub(crate) struct GoldenFile {
    path: PathBuf,
    state: State,
}

enum State {
    Writing(AtomicWriteFile),
    Comparing(Box<Comparison>),
    Decided(FileStatus),
}

impl GoldenFile {
    /// A check passes over the rows of the file for which `is_outside` holds.
    pub(crate) fn open(
        path: &Path,
        mode: Mode,
        header: &str,
        is_outside: impl Fn(&[u8]) -> bool + Send + 'static,
    ) -> Result<Self, Error> {
        let state = match mode {
            Mode::Write => {
                State::Writing(replacement(path).map_err(|e| Error::Write(path.into(), e))?)
            }
            Mode::Check => match File::open(path) {
                Ok(file) => State::Comparing(Box::new(Comparison::new(file, Box::new(is_outside)))),
                Err(e) if e.kind() == io::ErrorKind::NotFound => {
                    State::Decided(FileStatus::Missing)
                }
                Err(e) => return Err(Error::Read(path.into(), e)),
            },
        };
        let path = path.into();
        let mut file = Self { path, state };
        file.add(header.as_bytes())?;
        Ok(file)
    }

    /// `text` is whole lines.
    pub(crate) fn add(&mut self, text: &[u8]) -> Result<(), Error> {
        let path = || self.path.clone();
        match &mut self.state {
            State::Writing(file) => file.write_all(text).map_err(|e| Error::Write(path(), e))?,
            State::Comparing(file) => {
                let rows = text.split_inclusive(|&byte| byte == b'\n');
                let difference = file.compare(rows.map(|row| Some(row.trim_ascii_end())));
                if let Some(difference) = difference.map_err(|e| Error::Read(path(), e))? {
                    self.state = State::Decided(FileStatus::Stale(difference));
                }
            }
            State::Decided(_) => {}
        }
        Ok(())
    }

    pub(crate) fn finish(self, agreed: bool) -> Result<FileVerdict, Error> {
        let Self { path, state } = self;
        let status = match state {
            State::Writing(file) if agreed => {
                file.commit().map_err(|e| Error::Write(path.clone(), e))?;
                FileStatus::Written
            }
            State::Writing(_) => FileStatus::Withheld,
            State::Comparing(mut file) => {
                let surplus = file.compare([None]);
                let unchecked_rows = file.unchecked_rows;
                surplus
                    .map_err(|e| Error::Read(path.clone(), e))?
                    .map_or(FileStatus::Current { unchecked_rows }, FileStatus::Stale)
            }
            State::Decided(status) => status,
        };
        Ok(FileVerdict { path, status })
    }
}

type RowFilter = Box<dyn Fn(&[u8]) -> bool + Send>;

struct Comparison {
    reader: BufReader<DecodeReaderBytes<File, Vec<u8>>>,
    is_outside: RowFilter,
    buffer: Vec<u8>,
    line: u64,
    unchecked_rows: u64,
}

impl Comparison {
    fn new(file: File, is_outside: RowFilter) -> Self {
        Self {
            reader: BufReader::new(DecodeReaderBytesBuilder::new().build(file)),
            is_outside,
            buffer: Vec::new(),
            line: 0,
            unchecked_rows: 0,
        }
    }

    fn compare<'a>(
        &mut self,
        rows: impl IntoIterator<Item = Option<&'a [u8]>>,
    ) -> io::Result<Option<Difference>> {
        let text = |row: &[u8]| String::from_utf8_lossy(row).into_owned();
        for expected in rows {
            let found = self.next_row()?.then(|| self.buffer.trim_ascii_end());
            if found != expected {
                return Ok(Some(Difference {
                    line: self.line,
                    expected: expected.map(text),
                    found: found.map(text),
                }));
            }
        }
        Ok(None)
    }

    /// Reads the next row to compare into the buffer, or returns false at the end of the file.
    fn next_row(&mut self) -> io::Result<bool> {
        loop {
            self.buffer.clear();
            self.line += 1;
            let mut reader = self.reader.by_ref().take(LONGEST_LINE);
            if reader.read_until(b'\n', &mut self.buffer)? == 0 {
                return Ok(false);
            }
            if (self.is_outside)(&self.buffer) {
                self.unchecked_rows += 1;
            } else if !self.buffer.trim_ascii_end().is_empty() {
                return Ok(true);
            }
        }
    }
}
