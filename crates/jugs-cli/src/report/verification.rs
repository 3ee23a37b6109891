//! What `verify` and `golden` found.

use std::{fmt, path::Path, time::Duration};

use indicatif::HumanCount;
use jugs_core::AmountSet;
use jugs_verify::{
    Difference, Disagreement, Domain, FileStatus, FileVerdict, Outcome, Report, SolverVerdict,
    solvers::REFERENCE,
};
use serde_json::{Value, json};

use super::{WIDTH, field, quoted};
use crate::output::{BAD, GOOD, count, harmless};

/// The commands that a finding points to, spelt as this run was started.
pub(crate) struct Hints {
    program: &'static str,
    regenerate: String,
}

impl Hints {
    pub(crate) fn new(program: &'static str) -> Self {
        let regenerate = format!("{program} golden");
        Self { program, regenerate }
    }

    pub(crate) fn regenerate_with(&mut self, flag: &str, path: &Path) {
        self.regenerate = format!("{} {flag} {}", self.regenerate, quoted(path));
    }

    fn replay(&self, solver: &SolverVerdict, example: &Disagreement) -> String {
        let (program, name, triple) = (self.program, solver.name, example.capacities);
        format!("{program} verify --solver {name} --case {triple}")
    }
}

pub(crate) struct Verification {
    pub(crate) report: Report,
    pub(crate) hints: Hints,
    pub(crate) time: Duration,
    pub(crate) threads: usize,
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { cross_check, files } = &self.report;
        let [checked, size] = [cross_check.checked, cross_check.domain_size].map(HumanCount);
        field(
            f,
            "triples",
            format_args!("{checked} of {size} checked against {}", REFERENCE.name),
        )?;
        if self.unchecked() > 0 {
            field(f, "", format_args!("{} others left unchecked", HumanCount(self.unchecked())))?;
        }
        for solver in &cross_check.solvers {
            self.write_solver(f, solver)?;
        }
        if files.is_empty() {
            field(f, "fixtures", "not checked")?;
        }
        for file in files {
            self.write_file(f, file)?;
        }
        field(f, "SHA-256", &cross_check.table_sha256)?;
        let (seconds, threads) = (self.time.as_secs_f64(), count(self.threads as u64, "thread"));
        field(f, "time", format_args!("{seconds:.2} s on {threads}"))?;
        if self.report.passed() {
            write!(f, "{GOOD}PASSED{GOOD:#}")
        } else {
            write!(f, "{BAD}FAILED{BAD:#}")
        }
    }
}

impl Verification {
    fn unchecked(&self) -> u64 {
        Domain::WHOLE.size() - self.report.cross_check.domain_size
    }

    fn write_solver(&self, f: &mut fmt::Formatter<'_>, solver: &SolverVerdict) -> fmt::Result {
        if solver.disagreements == 0 {
            return field(f, solver.name, "agrees");
        }
        let triples = count(solver.disagreements, "triple");
        field(f, solver.name, format_args!("{BAD}disagrees{BAD:#} on {triples}, first on:"))?;
        for example in &solver.examples {
            field(f, "  input", example.capacities)?;
            field(f, "  expected", example.expected)?;
            match &example.outcome {
                Outcome::Answered(actual) => {
                    let sets = [*actual, example.expected - *actual, *actual - example.expected];
                    for (label, set) in ["  actual", "  missing", "  extra"].into_iter().zip(sets) {
                        field(
                            f,
                            label,
                            if set.is_empty() { &"none" as &dyn fmt::Display } else { &set },
                        )?;
                    }
                }
                Outcome::Panicked(message) => field(f, "  actual", message.replace('\n', " "))?,
            }
            field(f, "  replay", self.hints.replay(solver, example))?;
            writeln!(f)?;
        }
        Ok(())
    }

    fn write_file(&self, f: &mut fmt::Formatter<'_>, file: &FileVerdict) -> fmt::Result {
        let name = file.path.file_name().unwrap_or_default().to_string_lossy();
        let path = file.path.display();
        match &file.status {
            FileStatus::Written => return field(f, &name, "written"),
            FileStatus::Withheld => return field(f, &name, "not written, as the solvers disagree"),
            FileStatus::Current { unchecked_rows: 0 } => return field(f, &name, "current"),
            FileStatus::Current { unchecked_rows } => {
                let rows = count(*unchecked_rows, "row");
                return field(f, &name, format_args!("no difference, but {rows} left unchecked"));
            }
            FileStatus::Missing => field(f, &name, format_args!("{BAD}missing{BAD:#}: {path}"))?,
            FileStatus::Stale(Difference { line, expected, found }) => {
                field(f, &name, format_args!("{BAD}stale{BAD:#} at line {line} of {path}"))?;
                for (label, row) in [("  expected", expected), ("  found", found)] {
                    field(
                        f,
                        label,
                        harmless(row.as_deref().unwrap_or("the end of the file"), WIDTH),
                    )?;
                }
            }
        }
        field(f, "  to mend", &self.hints.regenerate)
    }

    pub(crate) fn json(&self) -> Value {
        let Report { cross_check, files } = &self.report;
        json!({
            "passed": self.report.passed(),
            "checked": cross_check.checked,
            "unchecked": self.unchecked(),
            "solvers": cross_check.solvers.iter().map(|s| self.solver_json(s)).collect::<Value>(),
            "fixtures": files.iter().map(|file| self.file_json(file)).collect::<Value>(),
            "sha256": cross_check.table_sha256,
            "seconds": self.time.as_secs_f64(),
            "threads": self.threads,
        })
    }

    fn solver_json(&self, solver: &SolverVerdict) -> Value {
        let list = |set: AmountSet| Value::from_iter(&set);
        let examples = solver.examples.iter().map(|example| {
            let mut object = json!({
                "input": example.capacities.litres(),
                "expected": list(example.expected),
                "replay": self.hints.replay(solver, example),
            });
            match &example.outcome {
                Outcome::Answered(actual) => {
                    object["actual"] = list(*actual);
                    object["missing"] = list(example.expected - *actual);
                    object["extra"] = list(*actual - example.expected);
                }
                Outcome::Panicked(message) => object["panic"] = json!(message),
            }
            object
        });
        json!({
            "name": solver.name,
            "disagreements": solver.disagreements,
            "examples": examples.collect::<Value>(),
        })
    }

    fn file_json(&self, file: &FileVerdict) -> Value {
        let mut object = match &file.status {
            FileStatus::Written => json!({ "status": "written" }),
            FileStatus::Withheld => json!({ "status": "withheld" }),
            FileStatus::Current { unchecked_rows } => {
                json!({ "status": "current", "unchecked": unchecked_rows })
            }
            FileStatus::Missing => json!({ "status": "missing" }),
            FileStatus::Stale(Difference { line, expected, found }) => {
                json!({ "status": "stale", "line": line, "expected": expected, "found": found })
            }
        };
        object["path"] = json!(file.path.to_string_lossy());
        if !file.passed() {
            object["regenerate"] = json!(self.hints.regenerate);
        }
        object
    }
}

#[cfg(test)]
mod tests {
    use jugs_verify::{
        Golden,
        solvers::{Role, Solver},
    };

    use super::*;

    #[test]
    fn a_disagreement_shows_both_answers_and_a_replay() {
        let planted = Solver::new("planted", Role::Core, |input| match input.litres() {
            [1, 2, 2] => [1, 2, 7].into_iter().collect(),
            [2, 2, 2] => panic!("planted panic"),
            _ => jugs_core::solve(input),
        });
        let domain = Domain::up_to(2).unwrap();
        let verification = Verification {
            report: jugs_verify::verify(domain, &[planted], Golden::None, &|_| ()).unwrap(),
            hints: Hints::new("jugs"),
            time: Duration::ZERO,
            threads: 1,
        };
        let text = anstream::adapter::strip_str(&verification.to_string()).to_string();
        let finding = "\
planted     disagrees on 2 triples, first on:
  input     1 2 2
  expected  0 1 2
  actual    1 2 7
  missing   0
  extra     7
  replay    jugs verify --solver planted --case 1 2 2

  input     2 2 2
  expected  0 2
  actual    panicked at ";
        assert!(text.contains(finding) && text.ends_with("FAILED"), "{text}");

        let examples = &verification.json()["solvers"][0]["examples"];
        assert_eq!([&examples[0]["missing"], &examples[0]["extra"]], [&json!([0]), &json!([7])]);
        assert!(examples[1]["panic"].as_str().unwrap().ends_with("planted panic"));
    }
}
