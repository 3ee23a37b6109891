//! Cross-checks solvers against the reference on every triple, and writes or checks the golden
//! files in the same pass.
//!
//! ```
//! use jugs_verify::{Domain, Golden, solvers, verify};
//!
//! let report = verify(Domain::up_to(20)?, &solvers::core(), Golden::None, &|_| ())?;
//! assert_eq!(report.cross_check.checked, 8000);
//! assert!(report.passed());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cross_check;
mod domain;
mod fixtures;
mod golden_file;
mod panics;
mod replace;
pub mod solvers;
mod table;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

pub use cross_check::{CrossCheck, Disagreement, Outcome, SolverVerdict};
pub use domain::Domain;
pub use golden_file::{Difference, FileStatus, FileVerdict, Mode};
pub use replace::replace;
pub use table::TABLE_HEADER;

use crate::{
    cross_check::cross_check, fixtures::Fixtures, golden_file::GoldenFile, solvers::Solver,
};

/// What to do with the table of answers, besides hashing it.
pub enum Golden<'a> {
    /// Nothing.
    None,
    /// Write or check the fixtures in this folder.
    Fixtures(&'a Path, Mode),
    /// Write or check the whole table in this file.
    File(&'a Path, Mode),
    /// Send the whole table here. It stops short of the first disagreement.
    Stream(&'a mut (dyn Write + Send)),
}

/// What [`verify`] found.
#[derive(Debug, PartialEq, Eq)]
pub struct Report {
    /// How the solvers fared.
    pub cross_check: CrossCheck,
    /// How each golden file fared.
    pub files: Vec<FileVerdict>,
}

impl Report {
    /// Whether there is no finding.
    pub fn passed(&self) -> bool {
        self.cross_check.passed() && self.files.iter().all(FileVerdict::passed)
    }
}

/// Reading or writing failed. A wrong answer or a stale file is no error, but part of a [`Report`].
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A golden file could not be read.
    #[error("cannot read {}", .0.display())]
    Read(PathBuf, #[source] io::Error),
    /// A golden file could not be written. The old one is untouched.
    #[error("cannot write {}", .0.display())]
    Write(PathBuf, #[source] io::Error),
    /// The writer of a [`Golden::Stream`] failed.
    #[error("cannot write the table")]
    Stream(#[source] io::Error),
}

/// Compares `solvers` with the reference on every triple of `domain`, on the current rayon pool.
///
/// A file is written only if all of them agree everywhere. `progress` is given the number of
/// triples done since its last call.
///
/// # Errors
///
/// If a golden file or stream cannot be read or written.
pub fn verify(
    domain: Domain,
    solvers: &[Solver],
    golden: Golden<'_>,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Report, Error> {
    let mut files = Vec::new();
    let cross_check = match golden {
        Golden::None => cross_check(domain, solvers, progress, |_| Ok(()))?,
        Golden::Fixtures(folder, mode) => {
            let mut fixtures = Fixtures::open(folder, mode, domain)?;
            let result = cross_check(domain, solvers, progress, |slab| fixtures.add(slab))?;
            files = fixtures.finish(result.passed())?;
            result
        }
        Golden::File(path, mode) => {
            let mut file = GoldenFile::open(path, mode, TABLE_HEADER, |_| false)?;
            let result = cross_check(domain, solvers, progress, |slab| {
                slab.text().try_for_each(|text| file.add(text))
            })?;
            files.push(file.finish(result.passed())?);
            result
        }
        Golden::Stream(out) => {
            let mut agreed = true;
            out.write_all(TABLE_HEADER.as_bytes()).map_err(Error::Stream)?;
            let result = cross_check(domain, solvers, progress, |slab| {
                agreed &= slab.agreed();
                let mut text = slab.text().take_while(|_| agreed);
                text.try_for_each(|text| out.write_all(text)).map_err(Error::Stream)
            })?;
            out.flush().map_err(Error::Stream)?;
            result
        }
    };
    Ok(Report { cross_check, files })
}
