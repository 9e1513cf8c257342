//! The page as the [`Host`] of a check. `web/src/judge/worker.ts` is the JavaScript that it calls.

use std::cell::Cell;
use std::time::Duration;

use fewest_flow::{Host, Part, Presentable, Program, PuzzleName, Refusal};
use fewest_judge::{Ending, Isolation, Monitor, Result, Stage, TimeLimits};
use fewest_present::messages::set_locale;
use fewest_present::report::{self, Block, Report};
use fewest_present::t;
use fewest_puzzles::{Reader, cards::Board};
use fewest_source::Source;
use fewest_source::javascript::{JAVASCRIPT, runnable};
use fewest_source::protocol::{self, Reply, Request};
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::{SETTINGS, blocks};

#[wasm_bindgen]
extern "C" {
    pub type Page;

    /// Milliseconds, without those in which the device slept.
    #[wasm_bindgen(method)]
    fn milliseconds(this: &Page) -> f64;

    /// Whether enough time has passed to show the count of cases again.
    #[wasm_bindgen(method, js_name = wantsStage)]
    fn wants_stage(this: &Page) -> bool;

    #[wasm_bindgen(method)]
    fn stage(this: &Page, words: &str);

    #[wasm_bindgen(method, js_name = addToReport)]
    fn add_to_report(this: &Page, blocks: &str);

    /// Gets a text ready to be run, and gives the number by which to ask it.
    #[wasm_bindgen(method)]
    fn prepare(this: &Page, text: &str, memory_mb: f64) -> u32;

    /// Gives the reply to a request of the harnesses' protocol.
    #[wasm_bindgen(method)]
    async fn ask(
        this: &Page,
        solution: u32,
        request: &str,
        is_new_process: bool,
        limit_ms: f64,
        cutoff_ms: f64,
    ) -> JsValue;

    /// What the last call printed, if it had a new process.
    #[wasm_bindgen(method)]
    fn prints(this: &Page) -> String;
}

pub struct PageHost {
    page: Page,
    /// The one input to run in place of a search.
    input: Option<String>,
    /// It stays as it was when the user stopped the check.
    stage: Cell<Option<Stage>>,
    is_stopped: Cell<bool>,
}

impl PageHost {
    pub fn new(page: Page, input: Option<&str>) -> Self {
        let (stage, is_stopped) = Default::default();
        Self { page, input: input.map(String::from), stage, is_stopped }
    }

    /// Says where the user stopped the check, if they did.
    pub fn report_stop(&self) {
        let Some(stage) = self.stage.get().filter(|_| self.is_stopped.get()) else { return };
        self.report::<Board>(Part::Warnings, || {
            vec![Block::text(t!("web.report.stopped", stage = report::stage(stage)))]
        });
    }
}

impl Monitor for PageHost {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.page.milliseconds().max(0.0) / 1000.0)
    }

    fn show_stage(&self, stage: Stage) {
        if self.is_stopped.get() {
            return;
        }
        self.stage.set(Some(stage));
        if !matches!(stage, Stage::Searching { .. }) || self.page.wants_stage() {
            self.page.stage(&in_each_language(|| report::stage(stage).into()));
        }
    }
}

#[async_trait::async_trait(?Send)]
impl Host for PageHost {
    async fn build(&self, source: Option<&Source>) -> Result<Box<dyn Program + '_>, Refusal> {
        let Source { language, text, .. } = source.ok_or(Refusal::NoSolution)?;
        let text = if **language == JAVASCRIPT { &runnable(text) } else { text };
        let solution = self.page.prepare(text, SETTINGS.memory_limit_mb as f64);
        Ok(Box::new(Sandboxed { host: self, solution }))
    }

    fn inputs<P: Presentable>(&self, _: PuzzleName) -> Result<Option<Vec<P>>, Refusal> {
        let read = |text| P::read(&Reader::default(), text).expect("it was not refused");
        Ok(self.input.as_deref().map(|text| vec![read(text)]))
    }

    fn report<P: Presentable>(&self, part: Part, blocks: impl Fn() -> Report<P>) {
        self.page.add_to_report(&in_each_language(|| {
            let mut report = blocks();
            let markdown = report::markdown(&report);
            // A page is read from the top, so the verdict on one input goes above its prints.
            if let Some(at) = report.iter().position(|it| matches!(it, Block::Headline(_))) {
                report[..=at].rotate_right(1);
            }
            // The player is tall, so the table of the two answers goes above it.
            let is_board_then_table =
                |pair: &[_; 2]| matches!(pair, [Block::Board(..), Block::Table(_)]);
            if let Some(at) = report.array_windows().position(is_board_then_table) {
                report.swap(at, at + 1);
            }
            let draw = |block| match block {
                // It is news beside the verdict, and must not look like it.
                Block::Headline(span) if part == Part::Retry => Block::Paragraph(vec![span]),
                other => other,
            };
            let blocks =
                Value::from_iter(report.into_iter().map(|block| blocks::block(&draw(block))));
            json!({ "blocks": blocks, "markdown": markdown })
        }));
    }
}

/// A solution in the page's sandbox.
struct Sandboxed<'a> {
    host: &'a PageHost,
    solution: u32,
}

#[async_trait::async_trait(?Send)]
impl Program for Sandboxed<'_> {
    async fn ask(
        &mut self,
        request: Request<'_>,
        isolation: Isolation,
        time: TimeLimits,
    ) -> Result<Reply> {
        let [limit, cutoff] = [time.limit, time.cutoff].map(|time| time.as_secs_f64() * 1000.0);
        let is_new_process = isolation == Isolation::NewProcess;
        let PageHost { page, is_stopped, .. } = self.host;
        let reply = page.ask(self.solution, &request.line(), is_new_process, limit, cutoff).await;
        let mut reply = protocol::parse(&reply.as_string().unwrap_or_default())?;
        if let Reply::Ended(run) = &mut reply {
            run.prints = page.prints();
            is_stopped.set(run.ending == Ending::Interrupted);
        }
        Ok(reply)
    }
}

/// What `make` gives in each language, so that the page can change language with no new check.
fn in_each_language(make: impl Fn() -> Value) -> String {
    let versions = ["en", "ko"].map(|locale| {
        set_locale(locale);
        (locale, make())
    });
    Value::from_iter(versions).to_string()
}
