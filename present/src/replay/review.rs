//! How a game compares with the best one, in words.

use super::waste::{Search, Waste};
use super::{Narrate, Replay, why_illegal};

/// The most wasted moves that a review in the terminal lists.
pub const LISTED_WASTE: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Finished,
    /// Finished with hints, which earns no praise.
    Helped,
    /// Illegal or unfinished, or there is no route.
    Failed,
    /// Only the first moves are shown, so no verdict is given.
    Withheld,
}

pub struct Review {
    pub verdict: Verdict,
    /// The outcome in a few words.
    pub score: String,
    /// The outcome, then what else is worth knowing.
    pub sentences: Vec<String>,
    pub wasted: Vec<Waste>,
    best: Option<usize>,
}

impl Review {
    /// The outcome alone. `best` is the answer for the start.
    pub fn brief<P: Narrate>(replay: &Replay<P>, best: Option<usize>) -> Self {
        let (finished, count) = (replay.end().is_solved(), replay.frames().len());
        let score = match best {
            None => t!("review.score.no_route"),
            Some(best) if finished && best == count => move_count(count),
            Some(best) if finished => {
                t!("review.score.longer", moves = move_count(count), best = best)
            }
            Some(_) if replay.illegal().is_some() => t!("review.score.illegal"),
            Some(_) => t!("review.score.unfinished"),
        };
        let (verdict, mark) =
            if finished { (Verdict::Finished, '✓') } else { (Verdict::Failed, '✗') };
        let sentences = vec![format!("{mark} {}", outcome(replay, best))];
        Self { verdict, score: format!("{mark} {score}"), sentences, wasted: Vec::new(), best }
    }

    /// With how many moves are still needed, and which were wasted.
    pub fn full<P: Narrate>(replay: &Replay<P>) -> Self {
        let (mut search, played) = (Search::new(replay), replay.legal_moves());
        // A puzzle that has a route keeps one: every move can be reversed, or leaves fewer cards.
        let ends = search.best_from(0).and_then(|start| Some((start, search.best_from(played)?)));
        let mut review = Self::brief(replay, ends.map(|(start, _)| start.total));
        let Some((start, end)) = ends else {
            review.sentences.extend(replay.frames().first().map(|_| t!("review.no_route")));
            return review;
        };
        if review.verdict == Verdict::Failed {
            let (left, best) = (move_count(end.total - played), move_count(start.total));
            review.sentences.push(t!("review.left", left = left, best = best));
        }
        search.bisect(start, end);
        let found: usize = search.wasted.iter().map(|waste| waste.cost).sum();
        if let Some(last) = search.wasted.last().filter(|_| start.total + found < end.total) {
            let cost = move_count(end.total - start.total - found);
            review.sentences.push(t!("review.waste.unsearched", number = last.number, cost = cost));
        }
        Self { wasted: search.wasted, ..review }
    }

    /// For a game of `count` moves whose player saw so many `hints`.
    pub fn with_hints(mut self, count: usize, hints: usize) -> Self {
        if let (Verdict::Finished, Some(best), 1..) = (self.verdict, self.best, hints) {
            let moves = move_count(count);
            self.sentences[0] = t!("review.helped", moves = moves, hints = hints, best = best);
            self.verdict = Verdict::Helped;
        }
        self
    }

    /// What can be said of the first `count` moves without giving the end away.
    pub fn until(mut self, count: usize) -> Self {
        self.wasted.retain(|waste| waste.number <= count);
        let score = (count > 0).then(|| t!("review.score.after", moves = move_count(count)));
        Self {
            verdict: Verdict::Withheld,
            score: score.unwrap_or_default(),
            sentences: Vec::new(),
            ..self
        }
    }

    /// `number` counts from 1.
    pub fn waste(&self, number: usize) -> Option<&Waste> {
        let at = self.wasted.binary_search_by_key(&number, |waste| waste.number).ok()?;
        Some(&self.wasted[at])
    }

    /// A sentence for each of the first few wasted moves, and one for the rest.
    pub fn waste_sentences(&self, most: usize) -> Vec<String> {
        let (listed, rest) = self.wasted.split_at(most.min(self.wasted.len()));
        let cost = move_count(rest.iter().map(|waste| waste.cost).sum());
        let more =
            (!rest.is_empty()).then(|| t!("review.waste.more", count = rest.len(), cost = cost));
        listed.iter().map(Waste::sentence).chain(more).collect()
    }
}

fn outcome<P: Narrate>(replay: &Replay<P>, best: Option<usize>) -> String {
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
