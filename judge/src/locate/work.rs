//! Finds where a slow solution's work goes, by counting steps and not seconds.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::SiteKind::{Function, Loop, Scan};
use super::reading::{self, Search};
use super::tree::Tree;
use super::{Detail, Events, Locatable, Location, Reason, Recorder};

/// A list this long, read through so often, is one that grows with the search. On the medium
/// input a table of moves or a row is far shorter.
const LONG_LIST: usize = 60;
/// A loop over such a list starts so many times shorter.
const GROWTH: usize = 4;
/// A sound search expands a state once, or at most once for each of the eight moves into it.
const MANY_REPEATS: usize = 8;
/// A function is worth a memo if it is called so many times for each different call.
const CALLS_PER_DIFFERENT: f64 = 1.5;
/// A memo saves nothing on calls of fewer steps.
const LONG_CALL: usize = 50;
/// A loop is to blame if its turns grow by so much more than the cells do, and get to so many.
const STEEP: f64 = 1.6;
const MANY_TURNS: usize = 10_000;

/// Looks at the run on `stuck`, an input whose time has nothing to do with its size, or else on
/// the puzzle's medium input.
pub async fn find<P: Locatable>(
    recorder: &mut Recorder<'_, '_, P>,
    stuck: Option<&P>,
) -> Option<Vec<Location<P>>> {
    let input = &stuck.cloned().unwrap_or_else(P::medium);
    let (sites, log) = (recorder.sites.clone(), recorder.log(input, Detail::All, &[]).await?);
    let events = log.events(&sites);
    let mut found = Vec::from_iter([scan(events), repeat(events, input)].into_iter().flatten());
    if stuck.is_some() {
        found.extend(log.is_cut.then(|| endless_loop(events)).flatten());
    } else if !P::IS_ROBOT {
        // The robot's search makes each call once, so only a walk of the cursor is worth a memo.
        found.extend(recomputed(events));
    } else if found.is_empty() {
        found.extend(steep_loop(recorder, events, input).await);
    }
    let locate = |(at, reason)| Location::new(events.place(at), reason, input);
    Some(found.into_iter().map(locate).collect())
}

/// The search of a list, or the loop, that read through the most items.
fn scan(events: Events) -> Option<(usize, Reason)> {
    let length = |&at: &usize| events.values(at).first().map_or(0, |&length| length as usize);
    let searches = events.by_site(&[Scan]).into_values();
    let searches = searches.map(|all| (all[0], Vec::from_iter(all.iter().map(length))));
    let is_long = |lengths: &[usize]| {
        lengths.len() >= LONG_LIST && lengths.iter().any(|&length| length >= LONG_LIST)
    };
    // A loop that is long from the start fills or copies a table.
    let loops = rounds(events).filter(|(_, turns)| GROWTH * turns[0] < LONG_LIST);
    let (at, lengths) = (searches.chain(loops).filter(|it| is_long(&it.1)))
        .max_by_key(|it| it.1.iter().sum::<usize>())?;
    Some((at, Reason::Scans { items: *lengths.iter().max()?, times: lengths.len() }))
}

/// Each loop's first turn, and how many turns it had each time that it was entered.
fn rounds(events: Events) -> impl Iterator<Item = (usize, Vec<usize>)> {
    let mut loops = BTreeMap::<usize, (usize, Vec<usize>)>::new();
    // For each function, the loops that are turning, the outermost first.
    let mut turning = HashMap::<_, Vec<usize>>::new();
    for at in events.of(0..events.all.len(), &[Loop, Function]) {
        let (site, place) = (events.all[at].site, events.place(at));
        let open = turning.entry(&place.function).or_default();
        open.retain(|&it| it == site || events.sites[it].place.line < place.line);
        if events.kind(at) == Loop {
            let turns = &mut loops.entry(site).or_insert((at, Vec::new())).1;
            match turns.last_mut().filter(|_| open.last() == Some(&site)) {
                Some(turns) => *turns += 1,
                None => {
                    turns.push(1);
                    open.push(site);
                }
            }
        }
    }
    loops.into_values()
}

/// The put that most often queued a pose which had been queued before.
fn repeat<P: Locatable>(events: Events, input: &P) -> Option<(usize, Reason)> {
    // A cursor is rightly on one cell in many states.
    P::IS_ROBOT.then_some(())?;
    let search = [Search::whole(events, input)];
    let reading = reading::fit(&search)?;
    let (mut searched, mut again) = (HashMap::new(), BTreeMap::new());
    for node in Tree::new(&search[0], &reading).nodes.into_iter().filter(|it| it.is_expanded) {
        // One pose may rightly be several states, as when its ends are in either order.
        let columns = events.values(node.events.start).iter().enumerate();
        let state = Vec::from_iter(columns.filter(|&(at, _)| Some(at) != reading.count));
        let times: &mut usize = searched.entry(state).or_default();
        *times += 1;
        if let Some((_, put)) = node.origin.filter(|_| *times > 1) {
            again.entry(events.all[put].site).or_insert((0, put)).0 += 1;
        }
    }
    let times = searched.into_values().max().filter(|&times| times > MANY_REPEATS)?;
    Some((again.into_values().max()?.1, Reason::Repeats { times }))
}

/// A call of the function that takes most of the steps, if many of its calls are the same, step for
/// step, as earlier ones.
fn recomputed(events: Events) -> Option<(usize, Reason)> {
    let mut by_site = BTreeMap::<usize, Vec<_>>::new();
    for call in events.calls() {
        by_site.entry(events.all[call.start].site).or_default().push(call);
    }
    let found = by_site.into_values().filter_map(|calls| {
        let different =
            HashSet::<_>::from_iter(calls.iter().map(|it| &events.all[it.start..it.end]));
        let steps = calls.iter().map(|it| it.end - it.start).sum::<usize>();
        let is_wasteful = steps > LONG_CALL * calls.len()
            && calls.len() as f64 >= CALLS_PER_DIFFERENT * different.len() as f64;
        let reason = Reason::Recomputes { calls: calls.len(), different: different.len() };
        (is_wasteful && 2 * steps > events.all.len())
            .then(|| (steps, events.caller(calls[0].start), reason))
    });
    found.max_by_key(|it| it.0).map(|(_, call, reason)| (call, reason))
}

/// The outermost loop that was still turning when the run was cut off.
fn endless_loop(events: Events) -> Option<(usize, Reason)> {
    let is_turning =
        |turns: &Vec<usize>| turns.iter().filter(|&&at| 4 * at > 3 * events.all.len()).count() > 1;
    // A loop inside another has its first turn later.
    let turns = events.by_site(&[Loop]).into_values().filter(is_turning).min_by_key(|it| it[0])?;
    Some((turns[0], Reason::Endless { turns: turns.len() }))
}

/// The busiest loop or callback whose turns grow much faster than the cells, on twice the side.
async fn steep_loop<P: Locatable>(
    recorder: &mut Recorder<'_, '_, P>,
    events: Events<'_>,
    input: &P,
) -> Option<(usize, Reason)> {
    let larger = input.series().pop()?.inputs.find(|it| it.scale() >= 2 * input.scale())?;
    let log = recorder.log(&larger, Detail::All, &[]).await?;
    let cells = (larger.scale() as f64 / input.scale() as f64).powi(2);
    let small = events.by_site(&[Loop, Function]);
    let is_steep = |(site, turns): (usize, Vec<usize>)| {
        let before = small.get(&site)?;
        let is_steep =
            turns.len() >= MANY_TURNS && turns.len() as f64 > STEEP * cells * before.len() as f64;
        is_steep.then_some((turns.len(), before))
    };
    let (more, turns) = log
        .events(events.sites)
        .by_site(&[Loop, Function])
        .into_iter()
        .filter_map(is_steep)
        .max()?;
    Some((turns[0], Reason::Grows { turns: turns.len(), scale: larger.scale(), more }))
}
