//! What `judge` found.

use std::{fmt, os::unix::process::ExitStatusExt};

use indicatif::HumanCount;
use jugs_core::{AmountSet, Capacities, Plan};
use jugs_judge::{Counterexample, Failure, Fault, Limits, Mismatch, Report, Standing};
use jugs_verify::Domain;
use serde_json::{Value, json};

use super::{WIDTH, field, plan};
use crate::output::{BAD, GOOD, count, harmless};

/// How many lines of a program's output, and how many of its extra tokens, are shown.
const SHOWN: usize = 10;

pub(crate) struct Judgement<'a> {
    pub(crate) report: &'a Report,
    pub(crate) limits: Limits,
    /// The bound, if every triple up to it was asked for.
    pub(crate) exhausted_up_to: Option<u8>,
    pub(crate) replay: String,
}

impl fmt::Display for Judgement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(found) = &self.report.counterexample else {
            return self.write_pass(f);
        };
        let failure = &found.failure;
        let (code, reason) = (failure.fault.code(), self.reason(failure.fault));
        field(f, "verdict", format_args!("{BAD}{code}{BAD:#} ({reason})"))?;
        field(f, "input", failure.input)?;
        paragraph(f, "", &self.standing(found))?;
        field(f, "expected", failure.expected())?;
        write_output(f, failure)?;
        if failure.fault == Fault::WrongAnswer {
            write_mismatch(f, failure)?;
        }
        let stderr = safe_lines(&failure.stderr);
        paragraph(f, "stderr", &stderr[stderr.len().saturating_sub(SHOWN)..])?;
        field(f, "replay", &self.replay)
    }
}

impl Judgement<'_> {
    fn write_pass(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tried, possible) =
            (HumanCount(self.report.tried as u64), HumanCount(Domain::WHOLE.size()));
        field(f, "verdict", format_args!("{GOOD}AC{GOOD:#} (accepted)"))?;
        field(f, "tried", format_args!("{tried} of the {possible} possible inputs"))?;
        match self.exhausted_up_to {
            Some(max) => {
                field(f, "", format_args!("right on every input with capacities up to {max}"))
            }
            None => Ok(()),
        }
    }

    fn reason(&self, fault: Fault) -> String {
        let Limits { time, memory } = self.limits;
        match fault {
            Fault::WrongAnswer => "wrong answer".into(),
            Fault::NoOutputFile => "wrong answer: it wrote no output file".into(),
            Fault::Presentation => {
                "presentation error: the right amounts, but not as one line with single spaces"
                    .into()
            }
            Fault::Runtime(status) => match status.signal() {
                Some(signal) => {
                    let name = signal_hook::low_level::signal_name(signal);
                    format!(
                        "runtime error: killed by {}",
                        name.unwrap_or(&format!("signal {signal}"))
                    )
                }
                None => format!("runtime error: exit code {}", status.code().unwrap_or_default()),
            },
            Fault::Time => {
                format!("time limit exceeded: still running after {} s", time.as_secs_f64())
            }
            Fault::Memory(peak) => {
                format!(
                    "memory limit exceeded: {} MB used, {} MB allowed",
                    peak.div_ceil(1 << 20),
                    memory >> 20
                )
            }
            Fault::Output => format!("output limit exceeded: over {} MB", Limits::OUTPUT >> 20),
        }
    }

    fn standing(&self, found: &Counterexample) -> Vec<String> {
        let place = if found.found_at == found.failure.input {
            format!("case {}", HumanCount(self.report.tried as u64))
        } else {
            format!("shrunk from {}", found.found_at)
        };
        match found.standing {
            Standing::Smallest => vec![format!("the smallest input that fails ({place})")],
            // The only case, as asked for with `--case`.
            Standing::MayNotBeSmallest if self.report.tried == 1 => Vec::new(),
            Standing::MayNotBeSmallest => vec![format!("a smaller input may fail too ({place})")],
            Standing::OnlyAfterOthers => vec![
                format!("the first input without a right answer ({place}), but it passes alone:"),
                "the program fails only after other cases".into(),
                "(does it read every line, and reset its state for each?)".into(),
            ],
        }
    }

    pub(crate) fn json(&self) -> Value {
        let (tried, possible) = (self.report.tried, Domain::WHOLE.size());
        let Some(Counterexample { failure, found_at, standing }) = &self.report.counterexample
        else {
            let exhaustive = self.exhausted_up_to.is_some();
            return json!({ "verdict": "AC", "tried": tried, "possible": possible, "exhaustive": exhaustive });
        };
        let mut object = json!({
            "verdict": failure.fault.code(),
            "reason": self.reason(failure.fault),
            "tried": tried,
            "possible": possible,
            "input": failure.input.litres(),
            "found_at": found_at.litres(),
            "smallest": *standing == Standing::Smallest,
            "only_after_other_cases": *standing == Standing::OnlyAfterOthers,
            "expected": failure.expected().iter().collect::<Value>(),
            "actual": String::from_utf8_lossy(&failure.output[..failure.output.len().min(SHOWN * WIDTH)]),
            "stderr": String::from_utf8_lossy(&failure.stderr),
            "replay": self.replay,
        });
        if failure.fault == Fault::WrongAnswer {
            let Mismatch { missing, extra, repeated, out_of_order } = failure.mismatch();
            object["missing"] = missing.iter().collect();
            object["extra"] = extra.iter().take(SHOWN).map(|token| safe(token, 40)).collect();
            object["repeated"] = repeated.iter().collect();
            object["out_of_order"] = json!(out_of_order);
            let way = easiest(failure.input, missing);
            object["pours"] = json!(way.map(|(_, way)| plan::json(&way)));
        }
        object
    }
}

fn write_output(f: &mut fmt::Formatter<'_>, failure: &Failure) -> fmt::Result {
    if failure.fault == Fault::Presentation {
        // The white space is the fault, so it must show.
        return field(f, "actual", format_args!("\"{}\"", safe(&failure.output, WIDTH)));
    }
    let mut lines = safe_lines(&failure.output);
    match lines.len() {
        0 => lines.push("(nothing)".into()),
        1..=SHOWN => {}
        _ => _ = lines.splice(SHOWN.., ["…".into()]),
    }
    paragraph(f, "actual", &lines)
}

fn write_mismatch(f: &mut fmt::Formatter<'_>, failure: &Failure) -> fmt::Result {
    let Mismatch { missing, extra, repeated, out_of_order } = failure.mismatch();
    if !missing.is_empty() {
        field(f, "missing", missing)?;
    }
    if !extra.is_empty() {
        field(f, "extra", safe(&extra.join(&b' '), WIDTH / 4))?;
    }
    if !repeated.is_empty() {
        field(f, "repeated", repeated)?;
    }
    if let Some([before, after]) = out_of_order {
        field(f, "order", format_args!("{before} is out of order: it comes before {after}"))?;
    }
    if let Some((amount, way)) = easiest(failure.input, missing) {
        let pours = count(way.len() as u64, "pour");
        field(f, &format!("to get {amount}"), format_args!("{pours} from the start"))?;
        paragraph(f, "", &plan::lines(&way))?;
    }
    Ok(())
}

/// The missing amount that takes the fewest pours, but some if it can be helped.
fn easiest(input: Capacities, missing: AmountSet) -> Option<(u8, Plan)> {
    let ways = plan::find_each(input, missing);
    ways.min_by_key(|(_, way)| (way.is_empty(), way.len()))
}

fn paragraph(f: &mut fmt::Formatter<'_>, label: &str, lines: &[String]) -> fmt::Result {
    let labels = std::iter::once(label).chain(std::iter::repeat(""));
    labels.zip(lines).try_for_each(|(label, line)| field(f, label, line))
}

fn safe(bytes: &[u8], width: usize) -> String {
    harmless(&String::from_utf8_lossy(bytes), width)
}

fn safe_lines(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes.trim_ascii_end());
    text.lines().map(|line| harmless(line, WIDTH)).collect()
}
