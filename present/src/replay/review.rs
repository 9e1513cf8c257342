//! How a game compares with the best one, and which of its moves are on no shortest route.
//!
//! Moves made plus moves left is the best total that is still possible. It never falls, and a
//! wasted move is one that raises it. So a stretch with equal totals at its ends needs no search.

use super::{Narrate, Replay, why_illegal};

/// The most wasted moves that a review in the terminal lists.
pub const LISTED_WASTE: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Finished,
    /// Finished with hints, which earns no praise.
    Helped,
    /// Illegal or unfinished, or there is no route.
    Failed,
    /// Only the first moves are shown, so no grade is given.
    Withheld,
}

pub struct Review {
    pub grade: Grade,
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
                t!("review.score.longer", moves = move_count(count), best)
            }
            Some(_) if replay.illegal().is_some() => t!("review.score.illegal"),
            Some(_) => t!("review.score.unfinished"),
        };
        let (grade, mark) =
            if finished { (Grade::Finished, '✓') } else { (Grade::Failed, '✗') };
        let sentences = vec![format!("{mark} {}", outcome(replay, best))];
        Self { grade, score: format!("{mark} {score}"), sentences, wasted: Vec::new(), best }
    }

    /// With how many moves are still needed, and which were wasted.
    pub fn full<P: Narrate>(replay: &Replay<P>) -> Self {
        let mut search = Search { replay, solver_bytes: 0, wasted: Vec::new() };
        let played = replay.legal_moves();
        // A puzzle that has a route keeps one: every move can be reversed, or leaves fewer cards.
        let ends = search.best_from(0).and_then(|start| Some((start, search.best_from(played)?)));
        let mut review = Self::brief(replay, ends.map(|(start, _)| start.total));
        let Some((start, end)) = ends else {
            review.sentences.extend(replay.frames().first().map(|_| t!("review.no_route")));
            return review;
        };
        if review.grade == Grade::Failed {
            let (left, best) = (move_count(end.total - played), move_count(start.total));
            review.sentences.push(match played {
                0 => t!("review.left.at_start", best),
                _ => t!("review.left", left, best),
            });
        }
        search.bisect(start, end);
        let found: usize = search.wasted.iter().map(|waste| waste.cost).sum();
        if let Some(last) = search.wasted.last().filter(|_| start.total + found < end.total) {
            let cost = move_count(end.total - start.total - found);
            review.sentences.push(t!("review.waste.unsearched", number = last.number, cost));
        }
        Self { wasted: search.wasted, ..review }
    }

    /// For a game of `count` moves whose player saw so many `hints`.
    pub fn with_hints(mut self, count: usize, hints: usize) -> Self {
        if let (Grade::Finished, Some(best), 1..) = (self.grade, self.best, hints) {
            let moves = move_count(count);
            self.sentences[0] = t!("review.helped", moves, hints, best);
            self.grade = Grade::Helped;
        }
        self
    }

    /// What can be said of the first `count` moves without giving the end away.
    pub fn until(mut self, count: usize) -> Self {
        self.wasted.retain(|waste| waste.number <= count);
        let score = (count > 0).then(|| t!("review.score.after", moves = move_count(count)));
        Self { grade: Grade::Withheld, score: score.unwrap_or_default(), sentences: vec![], ..self }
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
        let more = (!rest.is_empty()).then(|| t!("review.waste.more", count = rest.len(), cost));
        listed.iter().map(Waste::sentence).chain(more).collect()
    }
}

fn outcome<P: Narrate>(replay: &Replay<P>, best: Option<usize>) -> String {
    let count = replay.frames().len();
    if let (Some(cause), Some(last)) = (replay.illegal(), replay.frames().last()) {
        let why = why_illegal(cause);
        return t!("review.illegal", number = count, step = last.step, why);
    }
    match best {
        None if count == 0 => t!("review.no_route"),
        Some(best) if replay.end().is_solved() => match count - best {
            0 => t!("review.optimal", moves = move_count(count)),
            extra => t!("review.longer", moves = move_count(count), extra, best),
        },
        _ => t!("review.unfinished", moves = move_count(count)),
    }
}

/// A number of moves, with its unit.
pub fn move_count(count: usize) -> String {
    if count == 1 { t!("review.one_move") } else { t!("review.moves", count) }
}

/// The search stops once the solver has filled so many bytes in all, which takes about a minute.
/// No game on a contest input reaches it.
const MAX_SOLVER_BYTES: u64 = 3 << 30;

#[derive(Clone)]
pub struct Waste {
    /// The move's number, from 1.
    pub number: usize,
    pub step: String,
    /// How much it raised the best total.
    pub cost: usize,
    /// A move that would have cost nothing.
    pub better: String,
}

impl Waste {
    /// What to say beside the move itself.
    pub fn remark(&self) -> String {
        t!("review.waste.remark", cost = self.cost, better = self.better)
    }

    pub fn sentence(&self) -> String {
        let Self { number, step, cost, better } = self;
        t!("review.waste", number, step, cost = move_count(*cost), better)
    }
}

/// The best total, and the best next move, once `made` moves are played.
#[derive(Clone, Copy)]
struct BestFrom<M> {
    made: usize,
    total: usize,
    next: Option<M>,
}

struct Search<'a, P: Narrate> {
    replay: &'a Replay<P>,
    solver_bytes: u64,
    /// In order. If the search stops early, those that it lacks come after these.
    wasted: Vec<Waste>,
}

impl<'a, P: Narrate> Search<'a, P> {
    /// `None` if there is no route.
    fn best_from(&mut self, made: usize) -> Option<BestFrom<P::Move>> {
        let position = self.replay.after(made);
        self.solver_bytes += position.memory() as u64;
        let route = position.solve()?;
        Some(BestFrom { made, total: made + route.len(), next: route.iter().next() })
    }

    /// Finds the wasted moves between two points of the game. `None` if it gives up.
    fn bisect(&mut self, from: BestFrom<P::Move>, to: BestFrom<P::Move>) -> Option<()> {
        if from.total == to.total {
            return Some(());
        }
        if from.made + 1 == to.made {
            let (step, better) = (self.replay.frames()[from.made].step, from.next?);
            let (step, better) = (step.to_string(), better.to_string());
            self.wasted.push(Waste { number: to.made, step, cost: to.total - from.total, better });
            return Some(());
        }
        if self.solver_bytes > MAX_SOLVER_BYTES && !self.wasted.is_empty() {
            return None;
        }
        let middle = self.best_from(from.made.midpoint(to.made))?;
        self.bisect(from, middle)?;
        self.bisect(middle, to)
    }
}
