//! From bytes to lines of bounded length.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{Cause, LONGEST};

/// A terminal as input. The decoder would wait for three bytes to see if they are a byte order
/// mark, and so sit on a short line or a Ctrl-D. This gives it one.
pub(crate) fn typed(terminal: impl Read) -> impl Read {
    "\u{feff}".as_bytes().chain(terminal)
}

/// Lines that end in LF, CRLF or CR, in UTF-8 or in the encoding that a byte order mark names.
pub(super) struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line: Vec<u8>,
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            reader: BufReader::with_capacity(1 << 16, DecodeReaderBytesBuilder::new().build(input)),
            line: Vec::new(),
            after_cr: false,
        }
    }

    /// Whether the next line may have to be waited for.
    pub(super) fn may_block(&self) -> bool {
        self.reader.buffer().len() <= usize::from(self.after_cr)
    }

    /// The next line, always with LF at its end.
    #[inline]
    pub(super) fn next(&mut self) -> Result<Option<&str>, Cause> {
        self.line.clear();
        if self.after_cr && self.reader.fill_buf().map_err(Cause::Io)?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        loop {
            let buffer = self.reader.fill_buf().map_err(Cause::Io)?;
            if buffer.is_empty() && self.line.is_empty() {
                return Ok(None);
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            self.line.extend_from_slice(&buffer[..length]);
            if self.line.len() > LONGEST {
                return Err(Cause::EndlessLine);
            }
            let is_complete = end.is_some() || buffer.is_empty();
            self.after_cr = buffer.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if is_complete {
                self.line.push(b'\n');
                return Ok(Some(self.text()));
            }
        }
    }

    /// Other encodings can differ from UTF-8 only in titles and in columns that are ignored.
    #[inline]
    fn text(&mut self) -> &str {
        if !self.line.is_ascii() {
            self.line = String::from_utf8_lossy(&self.line).into_owned().into();
        }
        str::from_utf8(&self.line).expect("just made valid")
    }
}
