//! What comes out of a child's pipe: prints, of which only the end is kept, and its harness's
//! replies.
//!
//! A reply stands between two [`MARK`]s. One pipe for both keeps them in order, and needs no
//! fourth standard stream, which Windows and the JVM do not offer.

use std::io::{ErrorKind, Read};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fewest_present::t;
use fewest_source::protocol::{MARK, MAX_REPLY_BYTES};
use memchr::memmem;

/// How much of the prints is kept.
const KEPT_BYTES: usize = 64 << 10;

pub enum Event {
    Reply(String),
    Closed,
}

/// What a process has printed.
#[derive(Clone, Default)]
pub struct Prints(Arc<Mutex<Tail>>);

#[derive(Default)]
struct Tail {
    bytes: Vec<u8>,
    /// How many came before them.
    dropped: u64,
}

impl Prints {
    /// The last [`KEPT_BYTES`], under a line that says so if there were more.
    pub fn text(&self) -> String {
        let mut tail = self.tail();
        tail.trim();
        let text = String::from_utf8_lossy(&tail.bytes).replace("\r\n", "\n");
        match tail.dropped {
            0 => text,
            bytes => t!("runner.dropped", bytes, kb = KEPT_BYTES >> 10) + "\n" + &text,
        }
    }

    fn tail(&self) -> MutexGuard<'_, Tail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Tail {
    fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() > 2 * KEPT_BYTES {
            self.trim();
        }
    }

    fn trim(&mut self) {
        let excess = self.bytes.len().saturating_sub(KEPT_BYTES);
        self.bytes.drain(..excess);
        self.dropped += excess as u64;
    }
}

/// Reads `pipe` to its end, as fast as it is filled, so that no flood of prints can block a child.
pub fn drain(mut pipe: impl Read, prints: &Prints, events: &Sender<Event>) {
    let mut chunk = vec![0; KEPT_BYTES];
    let mut unsorted = Vec::new();
    let mut reply: Option<Vec<u8>> = None;
    let keep = |reply: &mut Option<Vec<u8>>, bytes: &[u8]| match reply {
        // One byte too many is kept, so that parsing refuses the reply.
        Some(reply) => reply.extend(bytes.iter().take(MAX_REPLY_BYTES + 1 - reply.len())),
        None => prints.tail().push(bytes),
    };
    loop {
        match pipe.read(&mut chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => break,
            Ok(count) => unsorted.extend_from_slice(&chunk[..count]),
        }
        while let Some(at) = memmem::find(&unsorted, MARK) {
            keep(&mut reply, &unsorted[..at]);
            unsorted.drain(..at + MARK.len());
            match reply.take() {
                None => reply = Some(Vec::new()),
                Some(bytes) => {
                    let _ = events.send(Event::Reply(String::from_utf8_lossy(&bytes).into()));
                }
            }
        }
        // The next read may complete a mark.
        let held = (1..MARK.len()).rfind(|&length| unsorted.ends_with(&MARK[..length]));
        let sorted = unsorted.len() - held.unwrap_or(0);
        keep(&mut reply, &unsorted[..sorted]);
        unsorted.drain(..sorted);
    }
    let _ = events.send(Event::Closed);
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    fn sort(pipe: impl Read) -> (String, Vec<String>) {
        let (prints, (sender, events)) = (Prints::default(), mpsc::channel());
        drain(pipe, &prints, &sender);
        let replies = events.try_iter().filter_map(|event| match event {
            Event::Reply(reply) => Some(reply),
            Event::Closed => None,
        });
        (prints.text(), replies.collect())
    }

    #[test]
    fn replies_are_told_from_prints_wherever_a_read_ends() {
        let stream = b"7\0few\0fewest\0one\0fewest\0 8\0\0fewest\0two\n\0fewest\0";
        for cut in 0..stream.len() {
            let (prints, replies) = sort(stream[..cut].chain(&stream[cut..]));
            assert_eq!(prints, "7\0few 8\0");
            assert_eq!(replies, ["one", "two\n"]);
        }
    }

    #[test]
    fn only_the_end_of_a_flood_is_kept_and_the_rest_is_counted() {
        let (prints, _) = sort(std::io::repeat(b'.').take(5_000_000).chain(&b"end"[..]));
        let (notice, kept) = prints.split_once('\n').unwrap();
        assert!(kept.ends_with("...end") && kept.len() == KEPT_BYTES);
        assert!(notice.contains(&format!(" {} ", 5_000_003 - KEPT_BYTES)), "{notice}");
    }
}
