//! What a check needs of JavaScript. `web/src/judge/host.ts` provides it.

use std::time::Duration;

use fewest_judge::Stage;
use fewest_present::report;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::in_each_language;

#[wasm_bindgen]
extern "C" {
    pub type Host;

    /// Milliseconds, without those in which the device slept.
    #[wasm_bindgen(method)]
    fn now(this: &Host) -> f64;

    /// Whether enough time has passed to show the stage again.
    #[wasm_bindgen(method, js_name = wantsStage)]
    fn wants_stage(this: &Host) -> bool;

    #[wasm_bindgen(method)]
    fn stage(this: &Host, words: &str);

    /// Adds a part to the report.
    #[wasm_bindgen(method)]
    pub fn report(this: &Host, blocks: &str);

    /// How many integers `solution` should take, and how much memory it may.
    #[wasm_bindgen(method)]
    pub fn expect(this: &Host, integers: usize, memory_mb: f64);

    /// Gives a reply of the harnesses' protocol, or one that only a browser has:
    /// see [`crate::solution`].
    #[wasm_bindgen(method)]
    pub async fn ask(
        this: &Host,
        request: &str,
        alone: bool,
        limit_ms: f64,
        cutoff_ms: f64,
    ) -> wasm_bindgen::JsValue;

    /// What the last call printed, if it ran alone.
    #[wasm_bindgen(method)]
    pub fn prints(this: &Host) -> String;
}

/// The time since it was made.
pub struct Stopwatch<'a> {
    host: &'a Host,
    start: f64,
}

impl<'a> Stopwatch<'a> {
    pub fn start(host: &'a Host) -> Self {
        Self { host, start: host.now() }
    }
}

impl fewest_judge::Host for Stopwatch<'_> {
    fn elapsed(&self) -> Duration {
        Duration::from_secs_f64((self.host.now() - self.start).max(0.0) / 1000.0)
    }

    fn show(&self, stage: Stage) {
        if !matches!(stage, Stage::Searching { .. }) || self.host.wants_stage() {
            self.host.stage(&in_each_language(|| report::stage(stage).into()));
        }
    }
}
