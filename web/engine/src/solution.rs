//! A solution in the page's sandbox.
//!
//! Beside the replies of [`fewest_source::protocol`], a browser has these:
//!
//! | Kind | Means |
//! |---|---|
//! | `syntax` | The file does not compile. The text says why |
//! | `lacks` | It used something that the site has, and a browser has not. The text is the trace |
//! | `deep` | It overflowed the browser's stack, which is shallower than the site's |
//! | `cutoff`, `interrupted` | As [`Ending::CutOff`] and [`Ending::Interrupted`] |

use std::time::Duration;

use fewest_judge::{Allowance, Ending, Error, Isolation, Result, Run, Solution};
use fewest_present::input::{Format, Input};
use fewest_present::words::abridged;
use fewest_source::protocol::{self, Reply};

use crate::host::Host;

/// A failure that may be the browser's, and so accuses nobody.
pub struct Doubt {
    /// `lacks` or `deep`.
    pub kind: String,
    pub trace: String,
}

pub enum Answer {
    Reply(Reply),
    Syntax(String),
    Doubt(Doubt),
}

pub async fn ask(
    host: &Host,
    request: &str,
    isolation: Isolation,
    time: Allowance,
) -> Result<Answer> {
    let [limit, cutoff] = [time.limit, time.cutoff].map(|time| time.as_secs_f64() * 1000.0);
    let reply = host.ask(request, isolation == Isolation::NewProcess, limit, cutoff).await;
    let reply = reply.as_string().unwrap_or_default();
    let ended = |ending| Answer::Reply(Reply::Ended(ending, Duration::ZERO));
    Ok(match reply.splitn(3, ' ').collect::<Vec<_>>()[..] {
        ["syntax", _, words] => Answer::Syntax(words.into()),
        [kind @ ("lacks" | "deep"), _, trace] => {
            Answer::Doubt(Doubt { kind: kind.into(), trace: trace.into() })
        }
        ["cutoff", ..] => ended(Ending::CutOff),
        ["interrupted", ..] => ended(Ending::Interrupted),
        _ => Answer::Reply(protocol::parse(&reply).ok_or_else(|| Error(abridged(&reply)))?),
    })
}

pub struct Sandboxed<'a, P> {
    pub host: &'a Host,
    /// The input that ended the check, and why. The judge is told only that it was cut off.
    pub doubt: Option<(P, Doubt)>,
}

#[async_trait::async_trait(?Send)]
impl<P: Input> Solution<P> for Sandboxed<'_, P> {
    async fn run(&mut self, input: &P, isolation: Isolation, time: Allowance) -> Result<Run> {
        let request = Format::Stdin.text(input).replace('\n', " ");
        let (ending, elapsed) = match ask(self.host, &request, isolation, time).await? {
            Answer::Reply(Reply::Ended(ending, elapsed)) => (ending, elapsed),
            // As if it had not been waited for: the search comes back to it last, and shrinking
            // and the diagnosis pass over it.
            Answer::Doubt(_) if isolation == Isolation::FreshState => {
                (Ending::Timeout { trace: String::new() }, Duration::ZERO)
            }
            Answer::Doubt(doubt) => {
                self.doubt = Some((input.clone(), doubt));
                (Ending::CutOff, Duration::ZERO)
            }
            _ => return Err(Error("no reply to a call".into())),
        };
        // A browser does not tell CPU time.
        Ok(Run { ending, elapsed, cpu: elapsed, prints: self.host.prints() })
    }
}
