//! Python. `samples.py` compiles the file without its sample calls, and `harness.py` runs that
//! code in a new module for each call.

use rust_i18n::t;

use super::folder::Folder;
use super::language::Launch;
use super::toolchain::Tool;
use crate::error::Result;

const PYTHON: Tool = Tool {
    setting: "FEWEST_PYTHON",
    names: &["python3", "python", "py"],
    trial: &[
        "-X",
        "utf8",
        "-c",
        "import sys; assert sys.version_info >= (3, 8); print(sys.executable)",
    ],
    advice: || t!("runner.get.python").into(),
};

/// No `__pycache__`, and UTF-8 whatever the locale.
const FLAGS: [&str; 3] = ["-B", "-X", "utf8"];

pub fn build(text: &str, folder: &Folder) -> Result<Launch> {
    let python = PYTHON.find_behind_shim(folder)?;
    folder.write_copy(text)?;
    folder.write("fewest_samples.py", include_str!("samples.py"))?;
    folder.write("fewest_harness.py", include_str!("harness.py"))?;
    let mut compiler = folder.command(&python);
    compiler.args(FLAGS).arg("fewest_samples.py");
    folder.compile(compiler)?;
    Ok(Launch {
        program: python,
        arguments: FLAGS.into_iter().chain(["fewest_harness.py"]).map(Into::into).collect(),
        // A set of strings is then walked in the same order by every process.
        environment: &[("PYTHONHASHSEED", "0")],
        headroom_mb: 0,
        reusable: true,
    })
}
