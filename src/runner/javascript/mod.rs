//! JavaScript. The file's sample calls are blanked here, and `harness.js` runs what is left.

mod edits;
mod modules;
mod names;
mod samples;
mod statements;

use std::thread;

use oxc_allocator::Allocator;
use oxc_parser::{ParseOptions, Parser};
use oxc_semantic::SemanticBuilder;
use oxc_span::SourceType;
use rust_i18n::t;

use super::folder::Folder;
use super::language::Launch;
use super::process::failure;
use super::toolchain::Tool;
use crate::error::Result;

const NODE: Tool = Tool {
    setting: "FEWEST_NODE",
    names: &["node", "nodejs"],
    trial: &["-p", "process.execPath"],
    advice: || t!("runner.get.node").into(),
};

/// Node's own code, its young generation, and its collector's working space.
const RUNTIME_MB: u64 = 128;
/// Node does not start with a smaller heap.
const SMALLEST_HEAP_MB: u64 = 16;
/// The parser recurses, in the worst case once for every byte.
const STACK_PER_BYTE: usize = 4 << 10;

pub fn build(text: &str, folder: &Folder, memory_mb: u64) -> Result<Launch> {
    let node = NODE.find_behind_shim(folder)?;
    folder.write_copy(&on_deep_stack(text)?)?;
    // As `.cjs`, whatever a `package.json` above the folder may say.
    folder.write("harness.cjs", include_str!("harness.js"))?;
    let heap_mb = memory_mb.clamp(SMALLEST_HEAP_MB, u32::MAX.into());
    Ok(Launch {
        program: node,
        arguments: vec![format!("--max-old-space-size={heap_mb}").into(), "harness.cjs".into()],
        environment: &[],
        headroom_mb: RUNTIME_MB + memory_mb / 4,
        reusable: true,
    })
}

/// [`runnable`], on a stack that no nesting can overflow.
fn on_deep_stack(text: &str) -> Result<String> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size((text.len() + 1024) * STACK_PER_BYTE);
        let parser = builder.spawn_scoped(scope, || runnable(text)).map_err(failure)?;
        Ok(parser.join().unwrap_or_else(|_| text.to_owned()))
    })
}

/// `text` without its samples and module syntax. If it does not parse, Node will say why.
fn runnable(text: &str) -> String {
    let allocator = Allocator::default();
    let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
    let parsed = [SourceType::script(), SourceType::mjs()]
        .into_iter()
        .map(|kind| Parser::new(&allocator, text, kind).with_options(options).parse())
        .find(|parsed| !parsed.panicked && parsed.diagnostics.is_empty());
    let mut edits = edits::Edits::default();
    if let Some(parsed) = parsed {
        let file = SemanticBuilder::new().with_build_nodes(true).build(&parsed.program).semantic;
        samples::blank(&file, &mut edits);
        modules::rewrite(&parsed.program.body, &mut edits);
    }
    edits.apply(text)
}
