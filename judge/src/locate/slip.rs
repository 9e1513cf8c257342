//! Finds the first wrong step of a search that gave a wrong answer.
//!
//! An answer that is too low rests on an illegal move or an early stop. For any other, there is a
//! last state on a best route that the search reached on time, and the fault lies in its expansion.

use std::collections::BTreeSet;
use std::ops::Range;

use fewest_puzzles::Cell;

use super::SiteKind::{Call, Function, Loop, Put, Return, Test};
use super::blame::{DECISIONS, MOST_FLIPS};
use super::reading::{self, Search};
use super::tree::{Tree, next_positions};
use super::{Detail, Inputs, Locatable, Location, Reason, Recorder, Scene};

/// So many failing inputs are followed, unless mending puts one right sooner.
const FOLLOWED: usize = 4;
/// So many passing inputs add their steps, in case the failing ones have few.
const PASSES: usize = 3;

/// A search that gave a wrong answer, and what it should have found.
pub struct FollowedSearch<'a, P> {
    pub tree: Tree<'a, P>,
    pub input: &'a P,
    /// As the log was made. Other runs must count their steps alike.
    pub detail: Detail,
    /// For a walk of the cursor, the cell that it should end on. Otherwise it solves the puzzle.
    pub target: Option<Cell>,
    pub got: Option<i64>,
}

/// Follows the search that spans the whole run, on one failing input after another.
pub async fn in_whole_run<P: Locatable>(
    recorder: &mut Recorder<'_, '_, P>,
    inputs: &Inputs<'_, P>,
) -> Option<Vec<Location<P>>> {
    let (sites, mut logs) = (recorder.sites.clone(), Vec::new());
    let passes = inputs.passes.iter().filter(|it| it.input.scale() >= P::SMALLEST).take(PASSES);
    for &trial in inputs.failures.iter().take(FOLLOWED).chain(passes) {
        let detail = if trial.failed() { Detail::All } else { Detail::Queues };
        logs.extend(recorder.repeat(trial, detail).await.map(|log| (trial, log)));
    }
    let searches = Vec::from_iter(
        logs.iter().map(|(trial, log)| Search::whole(log.events(&sites), &trial.input)),
    );
    let (reading, mut first) = (reading::fit(&searches)?, None);
    for ((trial, log), search) in logs.iter().zip(&searches).filter(|it| it.0.0.failed()) {
        let tree = Tree::new(search, &reading).with_queued_end(trial.input.finish_cell());
        let slip = FollowedSearch {
            tree,
            input: &trial.input,
            detail: Detail::All,
            target: None,
            got: log.answer,
        };
        match slip.find(recorder).await {
            Some(found) if found.iter().any(|it| it.is_mended) => return Some(found),
            found => first = first.or(found),
        }
    }
    first
}

impl<P: Locatable> FollowedSearch<'_, P> {
    pub async fn find(&self, recorder: &mut Recorder<'_, '_, P>) -> Option<Vec<Location<P>>> {
        let (tree, nodes) = (&self.tree, &self.tree.nodes);
        let Some(start) = &nodes.first()?.position else {
            let reason = Reason::WrongStart(nodes[0].cells.clone());
            return Some(vec![self.at(self.first_put()?, reason, None)]);
        };
        let fewest = self.moves_left(start)?;
        let is_low = self.got.is_some_and(|got| (1..fewest as i64).contains(&got));
        // The answer is the depth of the last state, or of an earlier one if the search went on.
        let is_finish = |&node: &usize| {
            let end = self.target.or(start.finish_cell());
            end.is_some_and(|end| nodes[node].cells.contains(&end)) && tree.is_followed(node)
        };
        let finish = (0..nodes.len()).find(is_finish).filter(|_| is_low || self.target.is_some());
        let last = finish.unwrap_or(nodes.len() - 1);
        let route = tree.route(last);
        if let Some(&node) = route.iter().find(|&&node| tree.is_illegal(node)) {
            // A move through a wall cannot make an answer too high, so a lost one explains that
            // better. But a step to the wrong cells is itself how a move gets lost.
            let before = nodes[node].origin.and_then(|it| nodes[it.0].position.as_ref());
            let is_move = before.is_some_and(|it| it.move_towards(&nodes[node].cells).is_some());
            let is_high = is_move && self.got > Some(fewest as i64);
            if let Some(deepest) = self.last_on_time(fewest).filter(|_| is_high)
                && nodes[deepest].depth < fewest
                && let Some(found) = self.lost_move(recorder, deepest).await
            {
                return Some(found);
            }
            return self.illegal(recorder, node).await;
        } else if let Some(miscount) = self.miscount(&route) {
            return Some(vec![miscount]);
        }
        let deepest = self.last_on_time(fewest)?;
        if nodes[deepest].depth == fewest {
            return self.missed_goal(recorder, deepest).await;
        }
        // It may test for the goal as it queues a state, and then returns one more than the depth.
        let beyond =
            self.got.and_then(|got| usize::try_from(got).ok()?.checked_sub(nodes[last].depth));
        let short = (self.moves_left_at(last))
            .zip(beyond)
            .filter(|&(left, beyond)| is_low && beyond <= 1 && left > beyond);
        if let Some((left, _)) = short
            && let Some(found) = self.early_stop(recorder, last, left).await
        {
            return Some(found);
        } else if is_low && self.target.is_some() {
            return None;
        }
        self.lost_move(recorder, deepest).await
    }

    /// The fewest moves from `position` to the end of this search.
    fn moves_left(&self, position: &P) -> Option<usize> {
        self.target.map_or_else(|| position.fewest(), |target| position.moves_to(target))
    }

    fn moves_left_at(&self, node: usize) -> Option<usize> {
        self.moves_left(self.tree.nodes[node].position.as_ref()?)
    }

    /// The deepest state on a best route that the search reached in the fewest moves.
    fn last_on_time(&self, fewest: usize) -> Option<usize> {
        let nodes = &self.tree.nodes;
        let is_on_time = |&node: &usize| {
            let left = fewest.checked_sub(nodes[node].depth);
            left.is_some() && self.moves_left_at(node) == left
        };
        let on_time = (0..nodes.len()).filter(is_on_time);
        on_time.rev().max_by_key(|&node| (nodes[node].depth, nodes[node].is_expanded))
    }

    /// The put of the first state.
    fn first_put(&self) -> Option<usize> {
        let (events, take) = (self.tree.events, self.tree.nodes[0].events.start);
        let put =
            events.of(0..take, &[Put]).rfind(|&at| events.values(at) == events.values(take))?;
        Some(self.maker(0..put, put))
    }

    /// The first event of `range` that has the cells of the state put at `put`: it is where they
    /// were worked out, before being handed on to the queue.
    pub fn maker(&self, range: Range<usize>, put: usize) -> usize {
        let (events, columns) = (self.tree.events, self.tree.reading.columns());
        let (Some(low), Some(high)) = (columns.clone().min(), columns.max()) else { return put };
        let cells = &events.values(put)[low..=high];
        let has_cells = |&at: &usize| events.values(at).windows(cells.len()).any(|it| it == cells);
        // A cell alone is too little to tell one state by, and a mark just before the put is none.
        let is_apart = |&at: &usize| {
            events.kind(at) == Function || events.of(at..put, &[Test]).next().is_some()
        };
        let makers = events.of(range, &[Put, Function]).filter(|_| cells.len() > 2);
        makers.filter(has_cells).find(is_apart).map_or(put, |at| events.caller(at))
    }

    /// A move of `route` that does not add one to the count, or a count that starts wrong.
    fn miscount(&self, route: &[usize]) -> Option<Location<P>> {
        let (nodes, column) = (&self.tree.nodes, self.tree.reading.count?);
        let count = |node: usize| self.tree.events.values(nodes[node].events.start).get(column);
        let (last, start) = (*route.last()?, nodes[0].position.as_ref()?);
        // A search over whole boards may count Enter along with a move.
        let is_of_moves = self.target.or(start.finish_cell()).is_some();
        if !is_of_moves || !(0..=1).contains(&(self.got? - count(last)?)) {
            return None;
        }
        for &[from, to] in route.array_windows() {
            let (adds, put) = (count(to)? - count(from)?, nodes[to].origin?.1);
            if adds != 1 && nodes[to].position.is_some() {
                let scene = self.scene(from, &nodes[to].cells);
                return Some(self.at(put, Reason::WrongCount { adds }, scene));
            }
        }
        let adds = *count(0)?;
        let explains = adds != 0
            && self.target.is_none()
            && self.got? - adds == self.moves_left(start)? as i64;
        explains.then_some(self.at(self.first_put()?, Reason::WrongCount { adds }, None))
    }

    async fn missed_goal(
        &self,
        recorder: &mut Recorder<'_, '_, P>,
        node: usize,
    ) -> Option<Vec<Location<P>>> {
        let (events, nodes) = (self.tree.events, &self.tree.nodes);
        let end = nodes.last()?.events.end;
        let returned = events.of(0..(end + 1).min(events.all.len()), &[Return]).next_back();
        let goes_on = node + 1 < nodes.len() && self.target.is_none();
        if goes_on && let Some(test) = self.ends_with_right_answer(recorder, node).await {
            let found = self.at(test, Reason::MissesGoal, self.scene(node, &[]));
            return Some(vec![Location { is_mended: true, ..found }]);
        }
        let found = self.at(returned.filter(|_| self.target.is_none())?, Reason::WrongReturn, None);
        Some(vec![found]).filter(|_| returned == Some(end - 1))
    }

    /// No best move from `node` was followed on time.
    async fn lost_move(
        &self,
        recorder: &mut Recorder<'_, '_, P>,
        node: usize,
    ) -> Option<Vec<Location<P>>> {
        let (tree, nodes, events) = (&self.tree, &self.tree.nodes, self.tree.events);
        let position = nodes[node].position.as_ref()?;
        let left = self.moves_left(position)?;
        let best =
            next_positions(position).filter(|(_, next)| self.moves_left(next) == Some(left - 1));
        let lost = Vec::from_iter(best.map(|(_, next)| next.occupied()));
        log::debug!("from {:?} it has not made a move to any of {lost:?}", nodes[node].cells);
        let is_lost = |cells: &Vec<Cell>| lost.contains(cells);
        // An illegal move may have got there first, and marked it.
        let on_lost_cells = (0..nodes.len()).filter(|&it| is_lost(&nodes[it].cells));
        let mut illegal =
            on_lost_cells.flat_map(|it| tree.route(it)).filter(|&it| tree.is_illegal(it));
        if let Some(illegal) = illegal.next() {
            return self.illegal(recorder, illegal).await;
        }
        let is_queued =
            tree.queued(events, nodes[node].events.clone()).iter().any(|it| is_lost(&it.1));
        let is_overtaken = nodes[..node].iter().any(|it| it.depth > nodes[node].depth);
        if is_overtaken && nodes.iter().any(|it| is_lost(&it.cells))
            || is_queued
                && nodes
                    .array_windows()
                    .any(|[one, next]| next.depth < one.depth && next.origin.is_some())
        {
            return Some(vec![self.at(nodes[node].events.start, Reason::WrongOrder, None)]);
        } else if is_queued {
            return None;
        }
        // A crash in mid-expansion loses the moves after it, whatever the tests before it.
        if node + 1 == nodes.len() && events.kind(events.all.len() - 1) != Return {
            return None;
        }
        // A search that tests for the goal as it makes a move ends without queueing that move.
        let may_have_finished = left == 1 && node + 1 == nodes.len();
        let refused = self.refused(recorder, node, &lost).await;
        if refused.is_some() || may_have_finished {
            return refused.filter(|all| !may_have_finished || all.iter().any(|it| it.is_mended));
        }
        // A line that should make the move may make an illegal one in its place.
        let is_other = |&it: &usize| nodes[it].origin.is_none_or(|(parent, _)| parent != node);
        if let Some(illegal) =
            (0..nodes.len()).filter(|&it| tree.is_illegal(it)).min_by_key(is_other)
        {
            return self.illegal(recorder, illegal).await;
        }
        let range = nodes[node].events.clone();
        // The function that makes the moves has the most lines that hand a state on.
        let makers = events.of(range.clone(), &[Put, Call]);
        let lines = |&at: &usize| {
            let same =
                makers.clone().filter(|&it| events.place(it).function == events.place(at).function);
            BTreeSet::from_iter(same.map(|it| events.all[it].site)).len()
        };
        let maker = (self.maker_of_like(node, &lost[0]))
            .or(makers.clone().rev().max_by_key(lines))
            .or(events.of(range, &[Loop]).next());
        let found = self.at(
            maker.unwrap_or(nodes[node].events.start),
            Reason::NeverMade,
            self.scene(node, &lost[0]),
        );
        // Otherwise some decision may not have been tried.
        let decisions = events.of(nodes[node].events.clone(), &DECISIONS).count();
        (recorder.can_run() && decisions <= MOST_FLIPS).then(|| vec![found])
    }

    /// Where the robot gets a move like that from `node` to `to`: a turn or a slide, as it lies.
    fn maker_of_like(&self, node: usize, to: &[Cell]) -> Option<usize> {
        let is_flat = |cells: &[Cell]| Some(cells[0].row == cells.get(1)?.row);
        let (Tree { events, nodes, .. }, to) = (&self.tree, is_flat(to)?);
        let alike = nodes.iter().filter(|it| is_flat(&it.cells) == is_flat(&nodes[node].cells));
        let makers = alike.filter_map(|from| {
            let queued = self.tree.queued(*events, from.events.clone());
            let &(put, _) = queued.iter().find(|it| is_flat(&it.1) == Some(to))?;
            Some(self.maker(from.events.start + 1..put, put))
        });
        // One line may have had the same numbers by chance.
        let makers = Vec::from_iter(makers);
        let times = |&at: &usize| {
            makers.iter().filter(|&&it| events.all[it].site == events.all[at].site).count()
        };
        makers.iter().copied().max_by_key(times)
    }

    pub fn scene(&self, node: usize, to: &[Cell]) -> Option<Scene<P>> {
        let position = self.tree.nodes[node].position.clone()?;
        let legal = next_positions(&position).find(|(_, next)| next.occupied() == to);
        let step = legal.map(|(step, _)| step).or(position.move_towards(to));
        let is_on_board = to.iter().all(|&cell| position.size().contains(cell));
        let to = if is_on_board { to.into() } else { Vec::new() };
        Some(Scene { position, step, to, reached: self.tree.reached_before(node) })
    }

    pub fn at(&self, event: usize, reason: Reason, scene: Option<Scene<P>>) -> Location<P> {
        Location { scene, ..Location::new(self.tree.events.place(event), reason, self.input) }
    }
}
