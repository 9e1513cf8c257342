//! Finds a greedy choice: a decision that may go either way, and that once has to go the other.
//!
//! Reversing it gives the right answer on failing inputs. Reversing a test of the rules does too,
//! by cheating, but that also gives answers below the right one, which no mere choice can.

use std::collections::{BTreeMap, BTreeSet};

use fewest_puzzles::Puzzle;
use fewest_puzzles::cards::Board;

use super::distance::Distance;
use crate::locate::SiteKind::{Choice, Function, Look, Loop, Put, Read, Return, Take, Test, Write};
use crate::locate::{Change, Detail, Events, Inputs, Location, Reason, Recorder};
use crate::{Contest, Trial};

/// A choice must mend so many failing inputs, or all if there are fewer.
const MENDED: usize = 4;
/// So many passing inputs are tried for an answer that is too low.
const PASSES: usize = 6;
/// A decision that is made more often than this in one run is part of a walk, and is tried last.
const MOST_VISITS: usize = 48;
/// The look-up that a test depends on is among so many events before it.
const NEAR: usize = 3;
/// The other way may open a branch for each card, so a run may get so many times as long.
const LONGER_RUN: usize = 8;

/// A site, and how it went.
type Decision = (usize, i64);
/// The reversals of each decision.
type Flips = BTreeMap<Decision, Vec<Change>>;

/// If the answers already show a `known_shortcut`, a choice that is spread over two decisions may
/// give too low an answer.
pub async fn find(
    recorder: &mut Recorder<'_, '_, Board>,
    inputs: &Inputs<'_, Board>,
    distance: Option<Distance>,
    known_shortcut: bool,
) -> Option<Location<Board>> {
    let (sites, mut runs, mut goals) = (recorder.sites.clone(), Vec::new(), BTreeSet::new());
    let mut after_calls = BTreeSet::new();
    let is_high = |it: &&&Trial<Board>| it.is_count() && it.integer() > Some(it.expected as i64);
    let failures = Vec::from_iter(inputs.failures.iter().take_while(is_high).take(MENDED));
    let scale = failures.first()?.input.scale();
    let passes = inputs.passes.iter().filter(|it| it.input.scale() == scale).take(PASSES);
    for &trial in failures.into_iter().chain(passes) {
        let Some(log) = recorder.repeat(trial, Detail::All).await else { continue };
        let events = log.events(&sites);
        let steps = Vec::from_iter(events.of(0..events.all.len(), &[Test, Loop, Function, Return]));
        let pairs = steps.array_windows().filter(|&&[before, _]| events.kind(before) == Return);
        after_calls.extend(pairs.map(|&[_, at]| events.all[at].site));
        goals.extend(card_tests(events, &trial.input));
        runs.push((trial, LONGER_RUN * log.steps, flips(events, distance, &goals)));
    }
    let failing = runs.iter().filter(|run| run.0.failed()).count();
    // With no distance function, only cheating on passing inputs tells a choice from a rule.
    if distance.is_none() && runs.len() - failing < PASSES / 2 {
        return None;
    }
    let mut decisions = Vec::from_iter(&runs.first().filter(|_| failing > 1)?.2);
    // Any test that reorders the two cards mends a tie, so those that weigh walks come before it.
    decisions.sort_by_key(|(decision, changes)| {
        (!goals.contains(decision), !after_calls.contains(&decision.0), changes.len())
    });
    let mut cheater = None;
    'decisions: for (decision, _) in decisions {
        let (mut mended, mut cheats) = (Vec::new(), false);
        for (nth, (trial, steps, flips)) in runs.iter().enumerate() {
            let right = trial.expected as i64;
            for change in flips.get(decision).into_iter().flatten().take(MOST_VISITS) {
                let answer = recorder.answer(&trial.input, &[*change], *steps).await;
                // A walk that passes over its last card ends nowhere, and may count no keys.
                cheats |= answer.is_some_and(|answer| answer < right) && !goals.contains(decision);
                if cheats && (!known_shortcut || !trial.failed()) {
                    break;
                } else if trial.failed() && answer == Some(right) {
                    mended.push(trial);
                    break;
                }
            }
            log::debug!(
                "line {}: {} mended, cheats {cheats}",
                sites[decision.0].place.line,
                mended.len()
            );
            // One failing input may have a second fault, or need two choices to change.
            let missed = (nth + 1).min(failing) - mended.len();
            if missed > usize::from(nth > 0 && failing > 2) || cheats && !known_shortcut {
                continue 'decisions;
            } else if cheats && nth + 1 >= failing {
                break;
            }
        }
        let reason = Reason::Choice { got: mended[0].integer()?, inputs: mended.len() };
        let found = Location::new(&sites[decision.0].place, reason, &mended[0].input);
        if !cheats && (recorder.can_run() || known_shortcut) {
            return Some(found);
        }
        cheater = cheater.or(Some(found).filter(|_| known_shortcut));
    }
    cheater
}

fn flips(events: Events, distance: Option<Distance>, goals: &BTreeSet<Decision>) -> Flips {
    // Decisions inside the distance function count only if it chooses the card to walk to.
    let mut is_left_alone = vec![false; events.all.len()];
    if let Some(Distance { site, chooses, .. }) = distance {
        let calls = events.calls().into_iter().filter(|it| events.all[it.start].site == site);
        calls.filter(|_| !chooses).for_each(|call| is_left_alone[call.start..call.end].fill(true));
    }
    // A loop that ends before any search has begun only reads the input.
    let is_search = |&at: &usize| distance.is_none_or(|it| events.all[at].site == it.site);
    let first_call = (0..events.all.len()).find(is_search).unwrap_or(0);
    let sites = events.by_site(&[Test, Choice]);
    let reads_input = |site| matches!(sites[&site][..], [_, .., last] if last < first_call);
    let is_visited_test =
        |&at: &usize| marked_look(events, at).is_some_and(|it| !is_left_alone[it]);
    let visited_tests = sites.iter().filter(|it| it.1.iter().any(is_visited_test));
    let visited_tests = visited_tests.map(|it| *it.0).filter(|&site| !goals.contains(&(site, 1)));
    let visited_tests = BTreeSet::from_iter(visited_tests);
    let (mut flips, mut visits) = (Flips::new(), vec![0; events.sites.len()]);
    for at in events.of(0..events.all.len(), &[Test, Choice]) {
        let site = events.all[at].site;
        if !is_left_alone[at] && !reads_input(site) && !visited_tests.contains(&site) {
            let change = Change::flip(site, visits[site]);
            flips.entry((site, events.values(at)[0])).or_default().push(change);
        }
        visits[site] += 1;
    }
    flips
}

/// The tests that end a walk: whenever one holds, it has found a card on the cell that has just been
/// taken from a queue.
fn card_tests(events: Events, input: &Board) -> Vec<Decision> {
    let finds_card = |&test: &usize| {
        let take = events
            .of(0..events.inputs_of(test).start, &[Take, Put, Loop, Function, Return])
            .next_back()
            .filter(|&it| events.kind(it) == Take);
        let reads = events
            .of(events.inputs_of(test), &[Read])
            .filter(|&it| events.values(it).first() > Some(&0));
        let mut cards = input.size().cells().filter(|&cell| input.label(cell).is_some());
        cards.any(|cell| {
            take.is_some_and(|it| events.has_cell(it, cell))
                && reads.clone().any(|it| events.has_cell(it, cell))
        })
    };
    let tests = events.by_site(&[Test]).into_iter().filter_map(|(site, mut visits)| {
        visits.retain(|&at| events.values(at) == [1]);
        (!visits.is_empty() && visits.iter().all(finds_card)).then_some((site, 1))
    });
    tests.collect()
}

/// The look-up of this test, if it is that of a visited set: its key is then marked, and queued.
fn marked_look(events: Events, test: usize) -> Option<usize> {
    let end = events.of(test + 1..events.all.len(), &[Test, Loop, Function, Return]).next();
    let after = test..end.unwrap_or(test);
    let is_marked = |&look: &usize| {
        events.of(after.clone(), &[Write, Put]).any(|at| events.values(at) == events.key(look))
    };
    let look = events.of(test.saturating_sub(NEAR)..test, &[Read, Look]).next_back();
    events.of(after.clone(), &[Put]).next().and(look).filter(is_marked)
}
