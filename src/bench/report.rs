//! What a scene measured, as text and as JSON.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use cloudbreak_patterns::TICKS_PER_SECOND;
use serde::Serialize;

/// The time of each repetition.
#[derive(Default)]
pub(super) struct Times(pub Vec<Duration>);

impl Times {
    pub fn add<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed());
        result
    }

    /// Times two sides in turns of a second's ticks, so that a busy machine slows both.
    pub fn in_turns<A, B>(turns: usize, mut ours: impl FnMut() -> A, mut baseline: impl FnMut() -> B) -> [Self; 2] {
        let mut times = [Self::default(), Self::default()];
        for _ in 0..turns {
            (0..TICKS_PER_SECOND).for_each(|_| _ = times[0].add(&mut ours));
            (0..TICKS_PER_SECOND).for_each(|_| _ = times[1].add(&mut baseline));
        }
        times
    }

    /// The time at a quantile given in thousandths: 500 is the median.
    pub fn quantile_ms(&mut self, thousandths: usize) -> f64 {
        self.0.sort_unstable();
        self.0.get(self.0.len() * thousandths / 1000).or(self.0.last()).map_or(0.0, |time| time.as_secs_f64() * 1e3)
    }

    pub fn side(mut self, name: &'static str, work: u64, checksum: u64) -> Side {
        let time_ms = self.0.iter().sum::<Duration>().as_secs_f64() * 1e3 / self.0.len().max(1) as f64;
        Side {
            name,
            time_ms,
            median_ms: self.quantile_ms(500),
            p99_ms: self.quantile_ms(990),
            work,
            checksum: format!("{checksum:016x}"),
        }
    }
}

#[derive(Clone, Serialize)]
pub(super) struct Side {
    name: &'static str,
    /// The mean, so that work which comes only now and then counts.
    pub time_ms: f64,
    median_ms: f64,
    p99_ms: f64,
    pub work: u64,
    checksum: String,
}

impl Side {
    /// The same ticks at 60 a second, with the checksum that was recorded for them.
    pub fn real_time(ticks: u64, checksum: u64) -> Self {
        Times(vec![Duration::from_secs(1) / 60]).side("real time", ticks, checksum)
    }
}

#[derive(Clone, Serialize)]
pub(crate) struct Case {
    case: String,
    /// The baseline's time over ours.
    ratio: f64,
    /// Whether both did the same work and came to the same checksum.
    same_results: bool,
    pub(super) ours: Side,
    baseline: Side,
    pub(super) figures: BTreeMap<&'static str, f64>,
}

impl Case {
    pub(super) fn new(case: String, ours: Side, baseline: Side) -> Self {
        let same_results = (ours.work, &ours.checksum) == (baseline.work, &baseline.checksum);
        Self { case, ratio: baseline.time_ms / ours.time_ms, same_results, ours, baseline, figures: BTreeMap::new() }
    }

    /// Adds a condition to having the same results.
    pub(super) fn agreeing_if(self, condition: bool) -> Self {
        Self { same_results: self.same_results && condition, ..self }
    }

    pub(super) fn with(mut self, name: &'static str, figure: impl Into<Option<f64>>) -> Self {
        self.figures.extend(figure.into().map(|figure| (name, figure)));
        self
    }
}

#[derive(Serialize)]
pub(crate) struct Report {
    scene: String,
    /// The last case, which is the largest.
    #[serde(flatten)]
    largest: Option<Case>,
    cases: Vec<Case>,
}

impl Report {
    pub fn new(scene: &str, cases: Vec<Case>) -> Self {
        Self { scene: scene.into(), largest: cases.last().cloned(), cases }
    }

    pub fn agrees(&self) -> bool {
        self.cases.iter().all(|case| case.same_results)
    }
}

/// A figure's name in words.
fn label(name: &str) -> String {
    match name {
        "p999_ms" => "ms that 999 in 1,000 stay within".into(),
        "worst_ms" => "ms of the worst".into(),
        "widest_gap_in_units" => "widest gap between the two sides' mean places, in units".into(),
        _ => name.replace('_', " "),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Case { case, ratio, ours, baseline, figures, .. } in &self.cases {
            writeln!(f, "{}: {case}", self.scene)?;
            writeln!(f, "  {:14}{:>12}{:>12}{:>12}{:>12}  checksum", "", "mean ms", "median ms", "99% ms", "work")?;
            for Side { name, time_ms, median_ms, p99_ms, work, checksum } in [ours, baseline] {
                writeln!(f, "  {name:14}{time_ms:12.4}{median_ms:12.4}{p99_ms:12.4}{work:12}  {checksum}")?;
            }
            let (times, word) = if *ratio < 1.0 { (ratio.recip(), "slower") } else { (*ratio, "faster") };
            writeln!(f, "  ratio {ratio:.2}: {times:.2} times {word} than {}", baseline.name)?;
            figures.iter().try_for_each(|(name, figure)| writeln!(f, "  {}: {figure:.2}", label(name)))?;
        }
        Ok(())
    }
}

/// A memory figure from `/proc/self/status`, in bytes, where the system has that file.
pub(super) fn memory(line: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|text| text.strip_prefix(line)?.split_whitespace().nth(1))?;
    Some(kilobytes.parse::<f64>().ok()? * 1024.0)
}
