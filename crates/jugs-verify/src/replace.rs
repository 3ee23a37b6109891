//! Replaces a file all at once.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

/// New contents for a file. Until [`Self::commit`], the old file stays whole, whatever happens.
pub struct Replacement(AtomicWriteFile);

impl Replacement {
    /// Starts to replace `path`, or the file that it links to.
    ///
    /// # Errors
    ///
    /// If its folder cannot be written, or it is a folder, a device or a pipe.
    pub fn open(path: &Path) -> io::Result<Self> {
        let Ok(existing) = fs::metadata(path) else {
            return AtomicWriteFile::open(path).map(Self);
        };
        // Renaming over something like /dev/null would destroy it.
        if !existing.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        AtomicWriteFile::open(path.canonicalize()?).map(Self)
    }

    /// Adds to the new contents.
    ///
    /// # Errors
    ///
    /// If the write fails, as on a full disk.
    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    /// Syncs the new contents and puts them in place.
    ///
    /// # Errors
    ///
    /// If the sync or the rename fails.
    pub fn commit(self) -> io::Result<()> {
        self.0.commit()
    }
}
