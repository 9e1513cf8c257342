//! Finds Python, and compiles the file with it.

use fewest_judge::Result;
use fewest_present::t;

use crate::Built;
use crate::folder::Folder;
use crate::toolchain::Tool;
use crate::worker::Launch;

const PYTHON: Tool = Tool {
    setting: "FEWEST_PYTHON",
    names: &["python3", "python", "py"],
    trial: &[
        NO_PACKAGES,
        "-X",
        "utf8",
        "-c",
        "import sys; assert sys.version_info >= (3, 8); print(sys.executable)",
    ],
    advice: || t!("runner.get.python"),
};

/// Only a solution needs the installed packages, and setting them up can be most of a start.
const NO_PACKAGES: &str = "-S";
/// No `__pycache__`, and UTF-8 whatever the locale.
const FLAGS: [&str; 3] = ["-B", "-X", "utf8"];

pub fn build(text: &str, folder: &Folder, _: u64) -> Result<Built> {
    let python = PYTHON.find_behind_shim(folder)?;
    folder.write_copy(text)?;
    let mut compiler = folder.command(&python);
    compiler.arg(NO_PACKAGES).args(FLAGS).arg("fewest_samples.py");
    folder.compile(compiler)?;
    let launch = Launch {
        program: python,
        arguments: FLAGS.into_iter().chain(["fewest_harness.py"]).map(Into::into).collect(),
        // A set of strings is then walked in the same order by every process.
        environment: &[("PYTHONHASHSEED", "0")],
        headroom_mb: 0,
        reusable: true,
        trace: |text, _, _| text.into(),
    };
    Ok(Built { launch, checked: None })
}
