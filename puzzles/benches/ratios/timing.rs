//! Timing solvers side by side, and writing the figures.

use std::hint::black_box;
use std::time::Instant;

/// Gives the fewest moves for an input.
pub type Solver<T> = fn(&T) -> Option<usize>;

/// For each input, a solver's least time in seconds.
pub struct Times(Vec<f64>);

/// Gives each solver `rounds` turns, and checks all answers against the first solver's.
///
/// A turn goes through all the inputs, so that none finds the caches and the branch predictor
/// trained on itself. The time that it takes to read the clock is left out.
pub fn race<T>(inputs: &[T], solvers: &[Solver<T>], rounds: usize) -> Vec<Times> {
    let mut times: Vec<_> = solvers.iter().map(|_| Times(vec![f64::MAX; inputs.len()])).collect();
    let clock = (0..1000).map(|_| timed(|| ()).1).fold(f64::MAX, f64::min);
    let mut answers = vec![None; inputs.len()];
    for _ in 0..rounds {
        for (solve, Times(least)) in solvers.iter().zip(&mut times) {
            for ((input, least), ours) in inputs.iter().zip(least).zip(&mut answers) {
                let (answer, seconds) = timed(|| solve(black_box(input)));
                *least = (seconds - clock).min(*least);
                assert_eq!(answer, *ours.get_or_insert(answer), "the solvers disagree");
            }
        }
    }
    times
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let clock = Instant::now();
    (black_box(work()), clock.elapsed().as_secs_f64())
}

impl Times {
    pub fn median(&self) -> f64 {
        median(self.0.clone())
    }

    /// How many times faster this is than `baseline`: the median over the inputs.
    pub fn against(&self, baseline: &Self) -> f64 {
        median(self.0.iter().zip(&baseline.0).map(|(ours, theirs)| theirs / ours).collect())
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

pub fn figure(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 1.0) + usize::from(value < 10.0))
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{} µs", figure(seconds * 1e6)),
        ..1.0 => format!("{} ms", figure(seconds * 1e3)),
        _ => format!("{} s", figure(seconds)),
    }
}

/// The head of a Markdown table.
pub fn heading(columns: &[&str]) {
    println!("\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}
