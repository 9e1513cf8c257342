//! Finds Python and Node.js. Their harnesses compile the file themselves.

use fewest_flow::Refusal;
use fewest_present::t;
use fewest_source::javascript::runnable;

use crate::Built;
use crate::folder::Folder;
use crate::toolchain::Tool;
use crate::worker::Launch;

const PYTHON: Tool = Tool {
    setting: "FEWEST_PYTHON",
    names: &["python3", "python", "py"],
    // `-S` skips setting up the installed packages, which can be most of a start.
    test_arguments: &["-S", "-X", "utf8", "-c", PYTHON_TEST],
    advice: || t!("runner.get.python"),
};
const PYTHON_TEST: &str = "import sys; assert sys.version_info >= (3, 8); print(sys.executable)";

const NODE: Tool = Tool {
    setting: "FEWEST_NODE",
    names: &["node", "nodejs"],
    test_arguments: &["-p", "process.execPath"],
    advice: || t!("runner.get.node"),
};

/// Node's own code, its young generation, and its collector's working space.
const NODE_RUNTIME_MB: u64 = 128;
/// Node does not start with a smaller heap.
const SMALLEST_HEAP_MB: u64 = 16;

pub fn build_python(text: &str, folder: &Folder, _: u64) -> Result<Built, Refusal> {
    let python = PYTHON.find_behind_shim(folder)?;
    folder.write_solution(text)?;
    let launch = Launch {
        // No `__pycache__`, and UTF-8 whatever the locale.
        arguments: ["-B", "-X", "utf8", "fewest_harness.py"].map(Into::into).into(),
        // A set of strings is then walked in the same order by every process.
        environment: &[("PYTHONHASHSEED", "0")],
        ..Launch::of(python)
    };
    Ok(launch.into())
}

pub fn build_javascript(text: &str, folder: &Folder, memory_mb: u64) -> Result<Built, Refusal> {
    let node = NODE.find_behind_shim(folder)?;
    folder.write_solution(&runnable(text))?;
    let heap_mb = memory_mb.clamp(SMALLEST_HEAP_MB, u32::MAX.into());
    let launch = Launch {
        // The harness takes its parser from Node's internal modules.
        arguments: [
            &format!("--max-old-space-size={heap_mb}"),
            "--expose-internals",
            "harness.cjs",
        ]
        .map(Into::into)
        .into(),
        headroom_mb: NODE_RUNTIME_MB + memory_mb / 4,
        ..Launch::of(node)
    };
    Ok(launch.into())
}
