//! Replaces a file all at once.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

/// Replaces the file at `path`, or the one that it links to. The old file stays whole if that
/// fails.
///
/// # Errors
///
/// If the file cannot be written, or `path` is a folder, a device or a pipe.
pub fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let mut file = replacement(path)?;
    file.write_all(contents.as_bytes())?;
    file.commit()
}

/// A file that takes the place of `path` when it is committed, and not before.
pub(crate) fn replacement(path: &Path) -> io::Result<AtomicWriteFile> {
    match fs::metadata(path) {
        Ok(existing) if existing.is_file() => AtomicWriteFile::open(path.canonicalize()?),
        // Renaming over something like /dev/null would destroy it.
        Ok(_) => Err(io::Error::other("it is not a regular file")),
        Err(_) => AtomicWriteFile::open(path),
    }
}
