//! The folder of one run under the `Files` protocol.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, File},
    io::{self, Read},
    os::unix::fs::symlink,
    path::{self, Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

use super::{Judge, Limits};

pub(super) struct Folder {
    root: TempDir,
    input: PathBuf,
    output: PathBuf,
}

impl Folder {
    pub(super) fn new(name: &str, input: &str) -> io::Result<Self> {
        let root = TempDir::with_prefix("jugs-")?;
        let path = |end| root.path().join(format!("{name}.{end}"));
        fs::write(path("in"), input)?;
        Ok(Self { input: path("in"), output: path("out"), root })
    }

    /// The judge's command, to be run in this folder.
    pub(super) fn command(&self, judge: &Judge<'_>) -> io::Result<Command> {
        let mut command = Command::new(self.carry_over(judge.program)?);
        for arg in judge.args {
            command.arg(self.carry_over(arg)?);
        }
        command.current_dir(&self.root);
        Ok(command)
    }

    /// Makes a word that names a file mean the same file in this folder.
    fn carry_over(&self, word: &OsStr) -> io::Result<OsString> {
        let (here, there) = (Path::new(word), self.root.path().join(word));
        if there == self.input || there == self.output || !here.exists() {
            return Ok(word.into());
        }
        if here.file_name() != Some(word) {
            return Ok(path::absolute(here)?.into());
        }
        // A bare word may name a file by chance, as in `java milk3`, so it must stay as it is.
        if !there.exists() {
            symlink(path::absolute(here)?, there)?;
        }
        Ok(word.into())
    }

    pub(super) fn is_overfull(&self) -> bool {
        fs::metadata(&self.output).is_ok_and(|file| file.len() > Limits::OUTPUT as u64)
    }

    /// The output file, up to a byte past the limit, if the program wrote one.
    pub(super) fn output(&self) -> io::Result<Option<Vec<u8>>> {
        if !self.output.is_file() {
            return Ok(None);
        }
        let mut output = Vec::new();
        File::open(&self.output)?.take(Limits::OUTPUT as u64 + 1).read_to_end(&mut output)?;
        Ok(Some(output))
    }
}
