//! Finds the fault in the game that a right distance function's walks spell out.

use fewest_puzzles::cards::Board;

use super::distance::{Distance, Recorded, Walk};
use super::layout::{CELLS, Layout, cell};
use super::walk::fewest_keys;
use crate::Contest;
use crate::locate::SiteKind::{Function, Put, Write};
use crate::locate::{Detail, Events, Location, Reason, Recorder};

/// An answer is traced back to its walks only if there are no more than this, as each costs a run.
const MOST_WALKS: usize = 64;

/// A walk to no card, a board that no game leads to, or else the first walk that does not fit the game.
pub async fn find(
    recorder: &mut Recorder<'_, '_, Board>,
    distance: Distance,
    runs: &[Recorded<'_>],
) -> Option<Vec<Location<Board>>> {
    let mut failures = Vec::from_iter(runs.iter().filter(|run| run.trial.failed()));
    failures.sort_by_key(|run| run.trial.input.scale());
    // Some solutions work out the walks to every cell.
    if runs.iter().any(|run| !run.trial.failed())
        && runs.iter().all(|run| run.trial.failed() || to_no_card(distance, run).is_none())
        && let Some(found) = failures.iter().find_map(|run| to_no_card(distance, run))
    {
        return Some(vec![found]);
    }
    for run in &failures {
        if let Some(found) = impossible_board(recorder, distance, run).await {
            return Some(vec![found]);
        }
    }
    misplayed(recorder, distance, failures.first()?).await
}

/// The first walk to a cell that never had a card, as for a label that is missing.
fn to_no_card(distance: Distance, run: &Recorded) -> Option<Location<Board>> {
    let input = &run.trial.input;
    let walk = distance.walks(run).into_iter().find(|it| input.label(cell(it.to)).is_none())?;
    let call = run.events.place(run.events.caller(walk.call.start));
    Some(Location::new(call, Reason::NoCard(cell(walk.to)), input))
}

/// Whether the answer is right once these walks take so many keys.
async fn mends(
    recorder: &mut Recorder<'_, '_, Board>,
    distance: Distance,
    &Recorded { trial, events }: &Recorded<'_>,
    walks: &[(Walk, i64)],
) -> bool {
    let changes = Vec::from_iter(walks.iter().map(|(it, keys)| distance.change(events, it, *keys)));
    let answer = recorder.answer(&trial.input, &changes, 4 * events.all.len()).await;
    answer == Some(trial.expected as i64)
}

/// The write after which the board is one that no game leads to, as when a pair is put back wrongly.
async fn impossible_board(
    recorder: &mut Recorder<'_, '_, Board>,
    distance: Distance,
    run @ &Recorded { trial, events }: &Recorded<'_>,
) -> Option<Location<Board>> {
    let (input, walks) = (Layout::of(&trial.input).labels, distance.walks(run));
    let real = |walk: &Walk| {
        let is_left = |label| (0..CELLS).any(|at| input[at] == label && walk.labels[at] != 0);
        input.map(|label| if is_left(label) { label } else { 0 })
    };
    // A card that is removed as it is flipped changes no walk from it, or to it.
    let odd_cell = |walk: &Walk| {
        let is_odd = |&at: &usize| (real(walk)[at] == 0) != (walk.labels[at] == 0);
        let odd = (0..CELLS).filter(|&at| at != walk.from && at != walk.to).filter(is_odd);
        odd.min_by_key(|&at| input[at])
    };
    let (walk, odd) = walks.iter().find_map(|walk| Some((walk, odd_cell(walk)?)))?;
    let has_card = input[odd] == 0;
    // A card is lone because of the write that put back its pair, or that removed it.
    let pair = (0..CELLS).filter(|&at| at == odd || !has_card && input[at] == input[odd]);
    let is_its = |&write: &usize| pair.clone().any(|at| events.has_cell(write, cell(at)));
    let caller = &events.place(events.caller(walk.call.start)).function;
    let mut own =
        events.of(0..walk.call.start, &[Write]).filter(|&it| events.place(it).function == *caller);
    let write = own.rfind(is_its).filter(|_| odd_cell(&walks[0]).is_none())?;
    let truths = walks.iter().map(|it| (*it, fewest_keys(&real(it), it.from, it.to)));
    let truths = Vec::from_iter(truths.filter(|(walk, keys)| walk.got != *keys));
    let reason = Reason::ImpossibleBoard { cell: cell(odd), has_card };
    let found = Location::new(events.place(write), reason, &trial.input);
    mends(recorder, distance, run, &truths).await.then_some(found)
}

/// A walk between the cards of a pair that stands for the way back too, which is shorter.
pub async fn one_way(
    recorder: &mut Recorder<'_, '_, Board>,
    distance: Distance,
    run @ &Recorded { trial, events }: &Recorded<'_>,
) -> Option<Location<Board>> {
    let (input, walks) = (Layout::of(&trial.input).labels, distance.walks(run));
    for &walk in walks.iter().rev().filter(|it| input[it.from] == input[it.to]) {
        let (keys, back) = (walk.got, fewest_keys(&walk.labels, walk.to, walk.from));
        let is_known = walks.iter().any(|it| (it.from, it.to) == (walk.to, walk.from));
        // Otherwise the other order of the pair is not tried at all.
        let starts_there = walks.iter().any(|it| it.to == walk.to && it.from != walk.from);
        if back < keys
            && !is_known
            && starts_there
            && mends(recorder, distance, run, &[(walk, back)]).await
        {
            let reason = Reason::OneWay { from: cell(walk.from), to: cell(walk.to), keys, back };
            let call = events.place(events.caller(walk.call.start));
            return Some(Location::new(call, reason, &trial.input));
        }
    }
    None
}

/// The walks that the answer adds up: those that lower it if they are made one key shorter. Each
/// stays shorter while the rest are tried, which breaks any tie between games.
async fn summed_walks(
    recorder: &mut Recorder<'_, '_, Board>,
    distance: Distance,
    run @ &Recorded { trial, events }: &Recorded<'_>,
) -> Option<Vec<Walk>> {
    let (got, mut changes, mut summed) = (trial.integer()?, Vec::new(), Vec::new());
    for walk in Some(distance.walks(run)).filter(|walks| walks.len() <= MOST_WALKS)? {
        changes.push(distance.change(events, &walk, walk.got - 1));
        match recorder.answer(&trial.input, &changes, 2 * events.all.len()).await {
            Some(answer) if answer == got - changes.len() as i64 => summed.push(walk),
            _ => _ = changes.pop(),
        }
    }
    // A shorter walk may have won a comparison, and led to other calls.
    let cards = trial.input.cards().count();
    let keys = summed.iter().map(|walk| walk.got).sum::<i64>() + cards as i64;
    let again = recorder.log(&trial.input, Detail::Boards, &changes).await?;
    let again = Recorded { trial, events: again.events(events.sites) };
    let ends = |walk: &Walk| (walk.labels, walk.from, walk.to);
    let changed = distance
        .walks(&again)
        .into_iter()
        .filter(|it| changes.contains(&distance.change(again.events, it, it.got - 1)));
    let is_same = changed.map(|it| ends(&it)).eq(summed.iter().map(ends));
    log::debug!(
        "the answer {got} adds up {:?}",
        Vec::from_iter(summed.iter().map(|it| (it.from, it.to, it.got)))
    );
    (is_same && summed.len() == cards && keys == got).then_some(summed)
}

/// Plays the walks of a wrong answer, up to the first that does not fit the game so far.
async fn misplayed(
    recorder: &mut Recorder<'_, '_, Board>,
    distance: Distance,
    run @ &Recorded { trial, events }: &Recorded<'_>,
) -> Option<Vec<Location<Board>>> {
    let mut walks = summed_walks(recorder, distance, run).await?;
    let Layout { mut labels, mut cursor } = Layout::of(&trial.input);
    let mut since = 0;
    while let Some(first) = walks.first() {
        let label = Some(labels[first.to]).filter(|&label| label != 0)?;
        let mut pair = Vec::from_iter(walks.extract_if(.., |walk| labels[walk.to] == label));
        // The walk from card to card may have been worked out first.
        pair.sort_by_key(|walk| {
            (walk.from != cursor, walk.from != walk.to && labels[walk.from] == label)
        });
        for walk in <[Walk; 2]>::try_from(pair).ok()? {
            let (from, to) = (cell(walk.from), cell(walk.to));
            let at = |event, reason| Location::new(events.place(event), reason, &trial.input);
            let call = events.caller(walk.call.start);
            if walk.from != cursor {
                let reason = Reason::LostCursor { from, to, cursor: cell(cursor) };
                let source = handed_on(events, since, walk).map(|event| at(event, reason.clone()));
                return Some(source.into_iter().chain([at(call, reason)]).collect());
            } else if walk.got != fewest_keys(&labels, walk.from, walk.to) {
                let differs =
                    |&at: &usize| (walk.labels[at] == 0) != (labels[at] == 0) && at != walk.from;
                let other = (0..labels.len()).find(differs)?;
                let reason = Reason::WrongBoard {
                    from,
                    to,
                    cell: cell(other),
                    has_card: labels[other] != 0,
                };
                let write = events
                    .last_write(walk.call.start, cell(other))
                    .map(|event| at(event, reason.clone()));
                return Some(write.into_iter().chain([at(call, reason)]).collect());
            }
            (cursor, since) = (walk.to, since.max(walk.call.end + 1));
        }
        labels = labels.map(|other| if other == label { 0 } else { other });
    }
    None
}

/// The first line after the event `since` that stores the start of `walk`, or passes it to a call
/// that is still running.
fn handed_on(events: Events, since: usize, walk: Walk) -> Option<usize> {
    let (calls, from) = (events.calls(), cell(walk.from));
    let finished =
        Vec::from_iter(calls.iter().filter(|it| since <= it.start && it.end < walk.call.start));
    let is_live = |at: &usize| finished.iter().all(|call| !(call.start..call.end).contains(at));
    let has_cell = |&at: &usize| events.has_cell(at, from);
    let found = events.of(since..walk.call.start, &[Put, Function]).filter(has_cell).find(is_live);
    found.filter(|_| since > 0).map(|at| events.caller(at))
}
