//! `fewest check` on real toolchains.
//!
//! A test whose toolchain is missing is skipped, with the reason beside its name. With
//! `FEWEST_REQUIRE_TOOLCHAINS=1` it fails instead, unless it needs Swift or an old GCC. The
//! setting may also list needs, as in `py,swift`.

mod blind;
mod calls;
mod cases;
mod check;
mod corpus;
mod files;
mod manual;
mod needs;
mod places;
#[cfg(unix)]
mod processes;
mod reports;
#[cfg(unix)]
mod watch;

use std::process::ExitCode;

use libtest_mimic::Arguments;

fn main() -> ExitCode {
    let mut trials = cases::trials();
    trials.extend(calls::trials());
    trials.extend(blind::trials());
    trials.extend(corpus::trials());
    trials.extend(reports::trials());
    trials.extend(places::trials());
    trials.extend(files::trials());
    trials.extend(manual::trials());
    #[cfg(unix)]
    trials.extend(processes::trials().into_iter().chain(watch::trials()));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
