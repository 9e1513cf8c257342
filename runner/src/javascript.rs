//! Finds Node.js, and takes the samples out of the file.

use std::thread;

use fewest_judge::Result;
use fewest_present::t;
use fewest_source::javascript::runnable;

use crate::Built;
use crate::folder::Folder;
use crate::process::failure;
use crate::toolchain::Tool;
use crate::worker::Launch;

const NODE: Tool = Tool {
    setting: "FEWEST_NODE",
    names: &["node", "nodejs"],
    trial: &["-p", "process.execPath"],
    advice: || t!("runner.get.node"),
};

/// Node's own code, its young generation, and its collector's working space.
const RUNTIME_MB: u64 = 128;
/// Node does not start with a smaller heap.
const SMALLEST_HEAP_MB: u64 = 16;
/// The parser recurses, in the worst case once for every byte.
const STACK_PER_BYTE: usize = 4 << 10;

pub fn build(text: &str, folder: &Folder, memory_mb: u64) -> Result<Built> {
    let node = NODE.find_behind_shim(folder)?;
    folder.write_copy(&on_deep_stack(text)?)?;
    let heap_mb = memory_mb.clamp(SMALLEST_HEAP_MB, u32::MAX.into());
    let launch = Launch {
        program: node,
        arguments: vec![format!("--max-old-space-size={heap_mb}").into(), "harness.cjs".into()],
        environment: &[],
        headroom_mb: RUNTIME_MB + memory_mb / 4,
        reusable: true,
        trace: |text, _, _| text.into(),
    };
    Ok(Built { launch, checked: None })
}

/// [`runnable`], on a stack that no nesting can overflow.
fn on_deep_stack(text: &str) -> Result<String> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size((text.len() + 1024) * STACK_PER_BYTE);
        let parser = builder.spawn_scoped(scope, || runnable(text)).map_err(failure)?;
        Ok(parser.join().unwrap_or_else(|_| text.to_owned()))
    })
}
