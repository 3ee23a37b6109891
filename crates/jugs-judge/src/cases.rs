//! A suite as files, for other testers.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use jugs_core::rotation;

use crate::Suite;

/// A file or folder of [`write_cases`] could not be made.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    /// It is there already.
    #[error("{} exists already, so nothing was written", .0.display())]
    Exists(PathBuf),
    /// Writing it failed.
    #[error("cannot write {}", .0.display())]
    Io(PathBuf, #[source] io::Error),
}

/// Writes each case into `folder` as `0001-1-1-1.in` and `0001-1-1-1.out`, which sort in suite
/// order.
///
/// # Errors
///
/// If one of the files exists, before any is written; or if a write fails.
pub fn write_cases(suite: &Suite, folder: &Path) -> Result<(), WriteError> {
    let files = (0..suite.size()).flat_map(|index| {
        let triple = suite.get(index);
        let [a, b, c] = triple.litres();
        let path = |end| folder.join(format!("{:04}-{a}-{b}-{c}.{end}", index + 1));
        [
            (path("in"), format!("{triple}\n")),
            (path("out"), format!("{}\n", rotation::solve(triple))),
        ]
    });
    if let Some((path, _)) = files.clone().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(WriteError::Exists(path));
    }
    fs::create_dir_all(folder).map_err(|error| WriteError::Io(folder.into(), error))?;
    for (path, text) in files {
        File::create_new(&path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(|error| WriteError::Io(path, error))?;
    }
    Ok(())
}
