//! How a line of play compares with the best one, in words.

use fewest_puzzles::Puzzle;

use super::{Replay, why_illegal};

pub struct Review {
    pub finished: bool,
    /// The outcome in two or three words.
    pub score: String,
    /// The outcome, then what else is worth knowing.
    pub sentences: Vec<String>,
}

impl Review {
    /// The outcome alone. `best` is the answer for the start.
    pub fn brief<P: Puzzle>(replay: &Replay<P>, best: Option<usize>) -> Self {
        let finished = replay.end().is_solved();
        let score = match best {
            None => t!("review.score.no_route"),
            Some(_) if finished => move_count(replay.frames().len()),
            Some(_) if replay.illegal().is_some() => t!("review.score.illegal"),
            Some(_) => t!("review.score.unfinished"),
        };
        let mark = if finished { '✓' } else { '✗' };
        let sentences = vec![format!("{mark} {}", outcome(replay, best))];
        Self { finished, score: format!("{mark} {score}"), sentences }
    }

    /// With how many moves are still needed, and where the first one was lost.
    pub fn full<P: Puzzle>(replay: &Replay<P>, fewest: impl Fn(&P) -> Option<usize>) -> Self {
        let (best, played) = (fewest(replay.after(0)), replay.legal_moves());
        let mut review = Self::brief(replay, best);
        let Some(best) = best else {
            review.sentences.extend(replay.frames().first().map(|_| t!("review.no_route")));
            return review;
        };
        // No move cuts the way to the finish: each can be undone, or leaves fewer cards.
        let left = |count| fewest(replay.after(count)).unwrap_or(best);
        if !review.finished {
            let (left, best) = (move_count(left(played)), move_count(best));
            review.sentences.push(t!("review.left", left = left, best = best));
        }
        if let Some(number) = fewest_judge::first_wasted(played, left) {
            let step = replay.frames()[number - 1].step;
            review.sentences.push(t!("review.first_loss", number = number, step = step));
        }
        review
    }
}

fn outcome<P: Puzzle>(replay: &Replay<P>, best: Option<usize>) -> String {
    let count = replay.frames().len();
    if let (Some(cause), Some(last)) = (replay.illegal(), replay.frames().last()) {
        let why = why_illegal(cause);
        return t!("review.illegal", number = count, step = last.step, why = why);
    }
    match best {
        None if count == 0 => t!("review.no_route"),
        Some(best) if replay.end().is_solved() => match count - best {
            0 => t!("review.optimal", moves = move_count(count)),
            extra => t!("review.longer", moves = move_count(count), extra = extra, best = best),
        },
        _ => t!("review.unfinished", moves = move_count(count)),
    }
}

/// A number of moves, with its unit.
pub fn move_count(count: usize) -> String {
    if count == 1 { t!("review.one_move") } else { t!("review.moves", count = count) }
}
