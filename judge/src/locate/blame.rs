//! Finds the decision behind a wrong step, by running again with one decision after another reversed.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use fewest_puzzles::Cell;

use super::SiteKind::{Call, Choice, Look, Loop, Part, Put, Read, Return, Test, Write};
use super::slip::FollowedSearch;
use super::tree::next_positions;
use super::{Event, Locatable, Location, Log, Reason, Recorder, Recording, SiteKind};

/// The most decisions of one expansion that are reversed. Eight moves with bounds tests have 200.
pub const MOST_FLIPS: usize = 400;
pub const DECISIONS: [SiteKind; 3] = [Test, Part, Choice];
/// A decision that goes one way more often than this in one expansion is that of a scan of a list.
const MOST_ALIKE: usize = 32;
/// With one of its decisions reversed, an expansion may take three times its steps, and so many more.
const SPARE_STEPS: usize = 400;
/// A state that is tested as it is taken is dropped by one of so many tests.
const LATE_TESTS: usize = 4;
/// The test that guards a mark looks up its key among the last so many.
const LOOKS_BEFORE_MARK: usize = 6;

/// What reversing one decision did to the states that its expansion queued.
struct Flipped {
    decision: usize,
    /// The expansion's events.
    log: Log,
    added: Vec<Vec<Cell>>,
    removed: Vec<Vec<Cell>>,
}

impl<P: Locatable> FollowedSearch<'_, P> {
    /// Those that are worth reversing. If there are too many, the turns of a scan are left out.
    fn decisions(&self, range: Range<usize>, kinds: &[SiteKind]) -> Vec<usize> {
        let (events, mut alike) = (self.tree.events, HashMap::<_, usize>::new());
        let mut all = Vec::from_iter(events.of(range, kinds));
        if all.len() > MOST_FLIPS {
            all.iter().for_each(|&at| *alike.entry(&events.all[at]).or_default() += 1);
            all.retain(|&at| alike[&events.all[at]] <= MOST_ALIKE);
        }
        all
    }

    async fn flip(
        &self,
        recorder: &mut Recorder<'_, '_, P>,
        node: usize,
        decision: usize,
    ) -> Option<Flipped> {
        let (tree, range) = (&self.tree, self.tree.nodes[node].events.clone());
        let steps = range.start..range.end + SPARE_STEPS + 2 * range.len();
        let changes = vec![tree.events.flip(decision)];
        let mut log =
            recorder.run(self.input, &Recording { steps, detail: self.detail, changes }).await?;
        log.events.first().filter(|&first| *first == tree.events.all[range.start])?;
        // If the search has ended, what follows belongs to another.
        log.events.truncate(log.events(tree.events.sites).end_of_call());
        let cells = |queued: Vec<(_, _)>| BTreeSet::from_iter(queued.into_iter().map(|it| it.1));
        let before = cells(tree.queued(tree.events, range));
        let mut after = cells(tree.queued(log.events(tree.events.sites), 0..log.events.len()));
        // The last Enter may end the search at once, and never be queued.
        if self.target.is_none() && log.answer == Some(self.input.answer() as i64) {
            let next = tree.nodes[node].position.iter().flat_map(next_positions).map(|it| it.1);
            let is_last_enter =
                |next: &P| next.is_solved() && next.occupied() == tree.nodes[node].cells;
            after.extend(next.filter(is_last_enter).map(|it| it.occupied()));
        }
        let [added, removed] = [&after - &before, &before - &after].map(Vec::from_iter);
        log::trace!(
            "reversing line {} adds {added:?}, removes {removed:?}",
            tree.events.place(decision).line
        );
        Some(Flipped { decision, log, added, removed })
    }

    /// How many of these states a legal move from `node` leads to.
    fn legal(&self, node: usize, states: &[Vec<Cell>]) -> usize {
        let position = self.tree.nodes[node].position.iter();
        let next = Vec::from_iter(position.flat_map(next_positions).map(|it| it.1.occupied()));
        states.iter().filter(|cells| next.contains(cells)).count()
    }

    async fn is_mended(&self, recorder: &mut Recorder<'_, '_, P>, decision: usize) -> bool {
        let (events, right) = (self.tree.events, Some(self.input.answer() as i64));
        let steps = 4 * events.all.len() + 20 * SPARE_STEPS;
        self.target.is_none()
            && recorder.answer(self.input, &[events.flip(decision)], steps).await == right
    }

    /// The cells of the board that went into a decision. A site reads the board if all that it has
    /// read is a wall or a card just where the board has one.
    fn looked_at(&self, node: usize, decision: usize) -> Vec<Cell> {
        let (events, Some(position)) = (self.tree.events, &self.tree.nodes[node].position) else {
            return Vec::new();
        };
        let read = |at: usize| {
            let &[value, row, col] = events.values(at) else { return None };
            let line = |line: i64| usize::try_from(line - self.tree.reading.border).ok();
            let cell = Cell::new(line(row)?, line(col)?);
            position.size().contains(cell).then_some((cell, value != 0))
        };
        let span =
            self.tree.nodes[0].events.start..self.tree.nodes[self.tree.nodes.len() - 1].events.end;
        let reads_board = |&at: &usize| {
            let same_site = span.clone().filter(|&it| events.all[it].site == events.all[at].site);
            same_site.filter_map(read).all(|(cell, is_taken)| is_taken == position.is_taken(cell))
        };
        let reads = events.of(events.inputs_of(decision), &[Read]).filter(reads_board);
        BTreeSet::from_iter(reads.filter_map(read).map(|it| it.0)).into_iter().collect()
    }

    /// The test that let the illegal move to `child` through, and the line that made that move.
    pub async fn illegal(
        &self,
        recorder: &mut Recorder<'_, '_, P>,
        child: usize,
    ) -> Option<Vec<Location<P>>> {
        let (events, cells) = (self.tree.events, &self.tree.nodes[child].cells);
        let (node, put) = self.tree.nodes[child].origin?;
        let before = self.tree.nodes[node].events.start + 1..put;
        let (scene, own) = (self.scene(node, cells), &self.tree.nodes[node].cells);
        let maker = self.at(self.maker(before.clone(), put), Reason::QueuesIllegal, scene.clone());
        if self.tree.drops_late {
            // The test that should have stopped it comes after its take.
            for test in events.of(self.tree.nodes[child].events.clone(), &[Test]).take(LATE_TESTS) {
                if self.is_mended(recorder, test).await {
                    let reason = Reason::AllowsIllegal { looked_at: Vec::new() };
                    return Some(vec![
                        Location { is_mended: true, ..self.at(test, reason, scene) },
                        maker,
                    ]);
                }
            }
        }
        let (mut best, mut is_mended) = (None, false);
        let tests = self.decisions(before, &[Test]);
        for (nth, &decision) in tests.iter().rev().take(MOST_FLIPS).enumerate() {
            let Some(flipped) = self.flip(recorder, node, decision).await else { continue };
            if !flipped.removed.contains(cells) {
                continue;
            }
            is_mended |= nth == 0 && self.is_mended(recorder, decision).await;
            let (gained, lost) =
                (self.legal(node, &flipped.added), self.legal(node, &flipped.removed));
            let looked_at = self.looked_at(node, decision);
            // Such a test is of the state that the move starts from.
            if lost > 0 && !looked_at.is_empty() && looked_at.iter().all(|it| own.contains(it)) {
                continue;
            }
            let replaces = gained > 0 && lost == 0 && gained == flipped.added.len();
            // The test just before the put is that of the visited set. Ctrl's come before it.
            let is_suspect = replaces || !looked_at.is_empty() || !P::IS_ROBOT && nth > 0;
            let rank = (replaces, !looked_at.is_empty(), lost == 0, !events.is_loop_test(decision));
            if is_suspect && best.as_ref().is_none_or(|(other, _, _)| rank > *other) {
                best = Some((rank, decision, looked_at));
            }
        }
        let is_move = scene.as_ref()?.step.is_some();
        let Some(((replaces, has_looked, is_only_for_it, _), decision, looked_at)) = best else {
            return Some(vec![Location { is_mended, ..maker }]);
        };
        let is_mended = self.is_mended(recorder, decision).await;
        let test =
            Location { is_mended, ..self.at(decision, Reason::AllowsIllegal { looked_at }, scene) };
        // A test that also guards legal moves is right for those, and the move is in the wrong place.
        Some(match is_move && is_only_for_it && (replaces || has_looked || is_mended) {
            _ if test.place.line == maker.place.line => vec![test],
            true => vec![test, maker],
            false => vec![maker, test],
        })
    }

    /// The test that stops every one of the `lost` moves from `node`, or the mark that it finds.
    pub async fn refused(
        &self,
        recorder: &mut Recorder<'_, '_, P>,
        node: usize,
        lost: &[Vec<Cell>],
    ) -> Option<Vec<Location<P>>> {
        let (events, range) = (self.tree.events, self.tree.nodes[node].events.clone());
        let mut found = Vec::new();
        for decision in self.decisions(range, &DECISIONS).into_iter().take(MOST_FLIPS) {
            // A test that only tells a flat robot from an upright one makes the moves of another
            // pose if it is reversed, and one of those may be right by chance.
            let [alike, others] = self.outcomes(node, decision);
            if alike.len() == 1 && others.len() == 1 && alike != others {
                continue;
            }
            let Some(flipped) = self.flip(recorder, node, decision).await else { continue };
            let illegal = flipped.added.len() - self.legal(node, &flipped.added);
            let is_for_others = alike.len() == 1 && others.len() == 2;
            // Ending a loop early can stop Ctrl anywhere, so any other test is the likelier one.
            let is_unlikely = is_for_others || events.is_loop_test(decision);
            let harm = (illegal, self.legal(node, &flipped.removed), is_unlikely);
            if flipped.added.iter().any(|it| lost.contains(it)) && (harm.0 == 0 || harm.1 == 0) {
                found.push((harm, flipped));
            }
        }
        // Of equals the first is the innermost, and the last is the whole test in the caller.
        let least = found.iter().map(|it| it.0).min()?;
        found.retain(|it| it.0 == least);
        let (inner, outer) = (&found[0].1, &found[found.len() - 1].1);
        let in_caller = |it: &&Flipped| {
            events.place(it.decision).function == events.place(outer.decision).function
        };
        // A function that rightly finds a wall was asked about the wrong cell.
        let has_read_board = !self.looked_at(node, inner.decision).is_empty();
        // One whose result is looked up only works out a key.
        let makes_key = |it: &Flipped| {
            let returned = events.of(it.decision..outer.decision, &[Return]).next();
            returned.is_some_and(|at| events.of(at..outer.decision, &[Read, Look]).next().is_some())
        };
        let best = (found.iter().map(|it| &it.1))
            .find(|it| !has_read_board && !makes_key(it) || in_caller(it))?;
        let to = best.added.iter().find(|it| lost.contains(it))?;
        let at = |place, reason| Location {
            scene: self.scene(node, to),
            ..Location::new(place, reason, self.input)
        };
        let (place, is_mended) =
            (events.place(best.decision), self.is_mended(recorder, best.decision).await);
        let (test, line) = (Location { is_mended, ..at(place, Reason::Refuses) }, place.line);
        let after = best.log.events(events.sites);
        if let Some(sees_card) = self.passed_card(node, best, to) {
            return Some(vec![at(events.place(sees_card), Reason::PassesCard)]);
        }
        Some(match (self.hidden_test(node, best), self.shared_mark(node, best.decision, to)) {
            (Some(hidden), _) => vec![at(after.place(hidden), Reason::Skipped { line }), test],
            (_, Some((mark, true))) => {
                vec![at(events.place(mark), Reason::SharedMark { line }), test]
            }
            (_, Some((mark, false))) => {
                vec![test, at(events.place(mark), Reason::SharedMark { line })]
            }
            _ if in_caller(&best) => vec![test],
            _ => vec![test, at(events.place(outer.decision), Reason::Refuses)],
        })
    }

    /// The test that found the card on `to`, if Ctrl went on until the reversed one, which did not.
    fn passed_card(&self, node: usize, flipped: &Flipped, to: &[Cell]) -> Option<usize> {
        let (events, start) = (self.tree.events, self.tree.nodes[node].events.start);
        let &[card] = to else { return None };
        let went_on = self.legal(node, &flipped.removed) < flipped.removed.len();
        let sees = |&test: &usize| self.looked_at(node, test).contains(&card);
        let whole = events.of(flipped.decision..events.all.len(), &[Test]).next()?;
        let has_card = self.tree.nodes[node].position.as_ref()?.is_taken(card);
        events
            .of(start..whole, &[Test])
            .rfind(sees)
            .filter(|_| went_on && has_card && !sees(&whole))
    }

    /// The ways that this test goes for the robots that lie as that of `node` does, and for the others.
    fn outcomes(&self, node: usize, decision: usize) -> [BTreeSet<bool>; 2] {
        let (events, mut outcomes) = (self.tree.events, [BTreeSet::new(), BTreeSet::new()]);
        let is_flat = |cells: &[Cell]| cells[0].row == cells[1].row;
        for other in self.tree.nodes.iter().filter(|it| P::IS_ROBOT && it.position.is_some()) {
            let differs = is_flat(&other.cells) != is_flat(&self.tree.nodes[node].cells);
            let visits =
                other.events.clone().filter(|&at| events.all[at].site == events.all[decision].site);
            outcomes[usize::from(differs)].extend(visits.map(|at| events.values(at) == [1]));
        }
        outcomes
    }

    /// The `elif` that the reversed test had hidden, by making moves of its own.
    fn hidden_test(&self, node: usize, flipped: &Flipped) -> Option<usize> {
        let (events, range) = (self.tree.events, self.tree.nodes[node].events.clone());
        let whole = events.of(flipped.decision..range.end, &[Test]).next()?;
        let next = events.of(whole + 1..range.end, &[Test, Put, Call, Loop]).next()?;
        let after = flipped.log.events(events.sites);
        let tests = after.of(flipped.decision - range.start..after.all.len(), &[Test]);
        let hidden = tests
            .clone()
            .nth(1)
            .filter(|_| events.kind(next) != Test && events.values(whole) == [1])?;
        let was_made = events.all[range].iter().any(|it| it.site == after.all[hidden].site);
        (!was_made && after.place(hidden).line > events.place(next).line).then_some(hidden)
    }

    /// The earlier write of the key that the reversed test looked up, if `to` was never queued. Also
    /// whether that write looks wrong itself, being of another key than was looked up before it.
    fn shared_mark(&self, node: usize, decision: usize, to: &[Cell]) -> Option<(usize, bool)> {
        let (tree, events) = (&self.tree, self.tree.events);
        let start = tree.nodes[0].events.start;
        let key = |look| events.key(look);
        let look = events.of(events.inputs_of(decision), &[Look, Read]).next_back()?;
        let kinds: &[_] = if events.kind(look) == Read { &[Write] } else { &[Write, Put] };
        let is_mark =
            |&at: &usize| events.kind(at) == Write || !tree.lists_candidates(events.all[at].site);
        let mark = events
            .of(start..decision, kinds)
            .filter(is_mark)
            .rfind(|&at| events.values(at) == key(look))?;
        let was_tested = events
            .of(0..mark, &[Look, Read])
            .rev()
            .take(LOOKS_BEFORE_MARK)
            .any(|at| key(at) == key(look));
        let mut queued =
            tree.nodes[..=node].iter().flat_map(|it| tree.queued(events, it.events.clone()));
        // A cursor is on one cell in many states, so there the cells do not tell.
        let is_whole_state = P::IS_ROBOT || self.target.is_some();
        let was_queued = is_whole_state && queued.any(|it| it.1 == to);
        (!was_queued).then_some((mark, !was_tested))
    }

    /// The decision during `node` that, if reversed, ends the search with the right answer.
    pub async fn ends_with_right_answer(
        &self,
        recorder: &mut Recorder<'_, '_, P>,
        node: usize,
    ) -> Option<usize> {
        let (events, node) = (self.tree.events, &self.tree.nodes[node]);
        // The goal is tested when a state is taken, or just around its put.
        let (parent, put) = node.origin?;
        let around_put =
            events.of(self.tree.nodes[parent].events.start..put, &[Test]).rev().take(2);
        let after_put = events.of(put..node.events.start, &[Test]).take(1);
        let own = events.of(node.events.clone(), &[Test]).take(4);
        for decision in
            own.chain(after_put).chain(around_put).filter(|&at| !events.is_loop_test(at))
        {
            if self.is_mended(recorder, decision).await {
                return Some(decision);
            }
        }
        None
    }

    /// The test before the return, if reversing it makes the search go on from `node`.
    pub async fn early_stop(
        &self,
        recorder: &mut Recorder<'_, '_, P>,
        node: usize,
        moves_left: usize,
    ) -> Option<Vec<Location<P>>> {
        let range = self.tree.nodes[node].events.clone();
        let events = self.tree.events;
        let leads_out = |&at: &usize| {
            events
                .of(at + 1..range.end, &[Test, Return])
                .next()
                .is_none_or(|it| events.kind(it) == Return)
        };
        for decision in events.of(range.clone(), &[Test]).rev().take(2).filter(leads_out) {
            let Flipped { log, added, .. } = self.flip(recorder, node, decision).await?;
            // A loop that is forced on takes nothing out of its empty queue.
            let is_state = |it: &Event| {
                it.site == log.events[0].site && it.values.len() == log.events[0].values.len()
            };
            if !added.is_empty() || log.events[1..].iter().any(is_state) {
                let found =
                    self.at(decision, Reason::StopsEarly { moves_left }, self.scene(node, &[]));
                return Some(vec![found]);
            }
        }
        None
    }
}
