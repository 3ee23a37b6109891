//! Runs the program on one case.

use std::process::Command;

use jugs_core::{Capacities, LineBuffer, rotation};

use super::{
    Error, Failure, Fault, Judge, Limits, Protocol,
    folder::Folder,
    process::{Event, Exit, Process},
    verdict::compare,
};

impl Judge<'_> {
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(self.program);
        command.args(self.args);
        command
    }

    /// Gives `None` for a pass, and also as soon as the result `is_moot`.
    pub(super) fn run_case(
        &self,
        input: Capacities,
        is_moot: impl Fn() -> bool,
    ) -> Result<Option<Failure>, Error> {
        let line = format!("{input}\n");
        let folder = match self.protocol {
            Protocol::Files(name) => Some(Folder::new(name, &line)?),
            Protocol::Standard | Protocol::Batch => None,
        };
        let command = folder.as_ref().map_or_else(|| Ok(self.command()), |f| f.command(self))?;
        let mut process = Process::start(self, command)?;
        if folder.is_none() {
            process.write(line.as_bytes())?;
        }
        process.close_input();

        let mut stdout = Vec::new();
        while stdout.len() <= Limits::OUTPUT {
            match process.next_event()? {
                Event::Output(bytes) if folder.is_none() => stdout.extend(bytes),
                Event::Tick if is_moot() => return Ok(None),
                Event::Tick if folder.as_ref().is_some_and(Folder::is_overfull) => break,
                Event::Ended => break,
                _ => {}
            }
        }
        let Exit { fault, stderr } = process.finish()?;
        let output = folder.map_or(Ok(Some(stdout)), |folder| folder.output())?;

        let fault = match &output {
            Some(output) if output.len() > Limits::OUTPUT => Some(Fault::Output),
            Some(output) => fault.or_else(|| self.check(input, output)),
            None => fault.or(Some(Fault::NoOutputFile)),
        };
        let output = output.unwrap_or_default();
        Ok(fault.map(|fault| Failure { input, fault, output, stderr }))
    }

    fn check(&self, input: Capacities, output: &[u8]) -> Option<Fault> {
        let mut buffer = LineBuffer::default();
        let expected = buffer.join(&rotation::solve(input), b' ');
        let breaks_batch =
            self.protocol == Protocol::Batch && output.trim_ascii_end().contains(&b'\n');
        compare(expected, output, self.exact).or(breaks_batch.then_some(Fault::Presentation))
    }
}
