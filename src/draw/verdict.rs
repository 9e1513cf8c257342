//! How a line of play compares with the best one, in words.

use fewest_puzzles::Puzzle;
use rust_i18n::t;

use super::{Replay, why_illegal};
use crate::style::{BAD, GOOD, paint};

pub struct Verdict {
    pub finished: bool,
    /// The outcome in two or three words.
    pub score: String,
    /// The outcome, then what else is worth knowing.
    pub sentences: Vec<String>,
}

impl Verdict {
    /// The outcome alone. `best` is the answer for the start.
    pub fn brief<P: Puzzle>(replay: &Replay<P>, best: Option<usize>) -> Self {
        let finished = replay.end().is_solved();
        let score = match best {
            None => t!("verdict.score.no_route"),
            Some(_) if finished => moves(replay.frames().len()).into(),
            Some(_) if replay.illegal().is_some() => t!("verdict.score.illegal"),
            Some(_) => t!("verdict.score.unfinished"),
        };
        let mark = if finished { '✓' } else { '✗' };
        let sentences = vec![format!("{mark} {}", outcome(replay, best))];
        Self { finished, score: format!("{mark} {score}"), sentences }
    }

    /// With how many moves are still needed, and where the first one was lost.
    pub fn full<P: Puzzle>(replay: &Replay<P>, fewest: impl Fn(&P) -> Option<usize>) -> Self {
        let (best, played) = (fewest(replay.after(0)), replay.legal_moves());
        let mut verdict = Self::brief(replay, best);
        let Some(best) = best else {
            verdict
                .sentences
                .extend(replay.frames().first().map(|_| t!("verdict.no_route").into()));
            return verdict;
        };
        // No move cuts the way to the finish: each can be undone, or leaves fewer cards.
        let left = |count| fewest(replay.after(count)).unwrap_or(best);
        let still_needed = left(played);
        if !verdict.finished {
            let words = t!("verdict.left", left = moves(still_needed), best = moves(best));
            verdict.sentences.push(words.into());
        }
        if played + still_needed > best {
            // Moves made plus moves left never falls, so its first rise can be bisected.
            let counts: Vec<_> = (1..played).collect();
            let sound = counts.partition_point(|&count| count + left(count) == best);
            let words =
                t!("verdict.first_loss", number = sound + 1, step = replay.frames()[sound].step);
            verdict.sentences.push(words.into());
        }
        verdict
    }

    /// The sentences, for a terminal.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = self.sentences.clone();
        lines[0] = paint(if self.finished { GOOD } else { BAD }, &lines[0]);
        lines
    }
}

fn outcome<P: Puzzle>(replay: &Replay<P>, best: Option<usize>) -> String {
    let count = replay.frames().len();
    if let (Some(cause), Some(last)) = (replay.illegal(), replay.frames().last()) {
        let why = why_illegal(cause);
        return t!("verdict.illegal", number = count, step = last.step, why = why).into();
    }
    match best {
        None if count == 0 => t!("verdict.no_route"),
        Some(best) if replay.end().is_solved() => match count - best {
            0 => t!("verdict.optimal", moves = moves(count)),
            extra => t!("verdict.longer", moves = moves(count), extra = extra, best = best),
        },
        _ => t!("verdict.unfinished", moves = moves(count)),
    }
    .into()
}

/// A number of moves, with its unit.
pub fn moves(count: usize) -> String {
    if count == 1 { t!("verdict.one_move") } else { t!("verdict.moves", count = count) }.into()
}
