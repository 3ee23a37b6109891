//! Runs criterion and keeps what it measured, so that no table can show an earlier run.

use std::{
    env,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use criterion::{Criterion, SamplingMode};

const SAMPLES: usize = 10;

pub(crate) struct Timing {
    pub(crate) group: String,
    pub(crate) name: &'static str,
    /// The median time for one element.
    pub(crate) nanoseconds: f64,
}

pub(crate) struct Timer {
    criterion: Criterion,
    timings: Vec<Timing>,
    pub(crate) is_quick: bool,
}

fn has_flag(flag: &str) -> bool {
    env::args_os().any(|arg| arg == flag)
}

fn output_directory() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion")
}

pub(crate) fn report_path() -> PathBuf {
    output_directory().join("report/index.html")
}

impl Timer {
    pub(crate) fn new() -> Self {
        let is_quick = has_flag("--quick");
        let criterion = Criterion::default()
            .output_directory(&output_directory())
            .sample_size(SAMPLES)
            .nresamples(2000)
            .warm_up_time(Duration::from_millis(200))
            .measurement_time(Duration::from_millis(if is_quick { 300 } else { 2000 }))
            .configure_from_args();
        Self { criterion, timings: Vec::new(), is_quick }
    }

    /// `prepare` gives the work to time and how many elements it covers. It is called once, and not
    /// at all if the filter leaves this benchmark out.
    pub(crate) fn time<W: FnMut()>(
        &mut self,
        group: &str,
        name: &'static str,
        prepare: impl Fn() -> (usize, W),
    ) {
        let (mut prepared, mut samples) = (None, Vec::new());
        let mut benchmarks = self.criterion.benchmark_group(group);
        benchmarks.sampling_mode(SamplingMode::Flat);
        benchmarks.bench_function(name, |bencher| {
            let (elements, work) = prepared.get_or_insert_with(&prepare);
            bencher.iter_custom(|iterations| {
                let start = Instant::now();
                (0..iterations).for_each(|_| work());
                let elapsed = start.elapsed();
                samples.push((elapsed, iterations * *elements as u64));
                elapsed
            });
        });
        benchmarks.finish();

        // criterion's `--test` mode makes one call, which is no measurement.
        if !samples.is_empty() && has_flag("--bench") && !has_flag("--test") {
            self.timings.push(Timing { group: group.into(), name, nanoseconds: median(&samples) });
        }
    }

    pub(crate) fn finish(self) -> Vec<Timing> {
        self.criterion.final_summary();
        self.timings
    }
}

/// The median time an element, without the short calls with which criterion warms up.
#[expect(clippy::cast_precision_loss, reason = "counts are far below 2^52")]
fn median(samples: &[(Duration, u64)]) -> f64 {
    let (_, full_size) = samples[samples.len() - 1];
    let mut times: Vec<_> = samples
        .iter()
        .filter(|&&(_, elements)| elements >= full_size / 2)
        .map(|&(elapsed, elements)| elapsed.as_secs_f64() * 1e9 / elements as f64)
        .collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
