//! Blames a distance function that has given wrong results, if replacing them by the truth helps.

use fewest_puzzles::cards::Board;

use super::distance::{Distance, FITTED_CALLS, Recorded, Walk};
use super::layout::cell;
use crate::Contest;
use crate::locate::reading::{self, Search};
use crate::locate::slip::FollowedSearch;
use crate::locate::tree::Tree;
use crate::locate::{Detail, Location, Reason, Recorder};

/// A function that is right less often than this is blamed only if mending it helps.
const MOSTLY_RIGHT: f64 = 0.6;
/// Replacing results may change which calls are made, so mending is tried up to so many times.
const MENDING_ROUNDS: usize = 3;
/// Mending is given up once it has left so many inputs failing.
const UNMENDED: usize = 4;
/// The search inside so many wrong calls is followed, until one shows its wrong step.
const FOLLOWED_CALLS: usize = 3;

/// Whether the input of `run` passes once every result of the function is right. `None` if that
/// cannot be told.
async fn is_mended(
    recorder: &mut Recorder<'_, '_, Board>,
    distance: Distance,
    run: &Recorded<'_>,
) -> Option<bool> {
    let needed = |run: &Recorded| {
        let walks = Some(distance.walks(run)).filter(|walks| !walks.is_empty())?;
        let wrong = walks.into_iter().filter(|it| !it.is_right());
        Some(Vec::from_iter(wrong.map(|it| distance.change(run.events, &it, it.right()))))
    };
    let (trial, mut changes) = (run.trial, needed(run)?);
    for _ in 0..MENDING_ROUNDS {
        let log = recorder.log(&trial.input, Detail::Boards, &changes).await?;
        let next = needed(&Recorded { trial, events: log.events(run.events.sites) })?;
        if next == std::mem::replace(&mut changes, next.clone()) {
            return Some(log.answer == Some(trial.expected as i64));
        }
    }
    None
}

/// The wrong step inside the function, and the function itself. `walks` has those of each run.
pub async fn blame(
    recorder: &mut Recorder<'_, '_, Board>,
    distance: Distance,
    runs: &[Recorded<'_>],
    walks: &[Vec<Walk>],
) -> Option<Vec<Location<Board>>> {
    let (mut mended, mut failures) = (0, 0);
    let (mut searches, mut wrong) = (Vec::new(), Vec::new());
    // A function that sees only whole boards may learn in some other way which cards are gone.
    let loses_cards = |(run, walks): (&Recorded, &Vec<Walk>)| {
        let cards = |walk: &Walk| walk.labels.iter().filter(|&&label| label != 0).count();
        walks.iter().any(|walk| cards(walk) + 2 <= run.trial.input.cards().count())
    };
    let all = walks.concat();
    let right = all.iter().filter(|walk| walk.is_right()).count();
    let is_mostly_right = right as f64 >= MOSTLY_RIGHT * all.len() as f64;
    let sees_real_board = distance.removed.is_none() && runs.iter().zip(walks).any(loses_cards);
    for (run, walks) in runs.iter().zip(walks) {
        let is_mended = if run.trial.failed() && failures < mended + UNMENDED {
            is_mended(recorder, distance, run).await
        } else {
            None
        };
        (mended, failures) = (
            mended + usize::from(is_mended == Some(true)),
            failures + usize::from(is_mended.is_some()),
        );
        let knows_board = sees_real_board || run.trial.input.scale() == 1;
        let is_sure = is_mended == Some(true) || knows_board && is_mostly_right;
        for &walk in walks {
            let Some(start) = walk.board() else { continue };
            if !walk.is_right() && run.trial.failed() && is_sure {
                wrong.push((searches.len(), run.trial, walk, is_mended == Some(true)));
            }
            searches.push(Search {
                events: run.events,
                range: walk.call.start..walk.call.end,
                start,
            });
        }
    }
    // The counterexample is the first run.
    wrong.sort_by_key(|(_, trial, walk, is_mended)| {
        (!is_mended, trial.input != runs[0].trial.input, walk.right())
    });
    let reading = reading::fit(&searches[..searches.len().min(FITTED_CALLS)]);
    let (mut shown, mut found) = (wrong.first()?, Vec::new());
    for call @ (search, trial, walk, _) in wrong.iter().take(FOLLOWED_CALLS) {
        let Some(tree) = reading.as_ref().map(|it| Tree::new(&searches[*search], it)) else {
            break;
        };
        let (input, target, got) = (&trial.input, Some(cell(walk.to)), Some(walk.got));
        let tree = tree.with_queued_end(target);
        let slip = FollowedSearch { tree, input, detail: Detail::Boards, target, got };
        if let Some(locations) = slip.find(recorder).await {
            (found, shown) = (locations, call);
            break;
        }
    }
    // Under a wrong reading, a few failing inputs may pass by chance. A function that chooses its
    // card may walk on to the second, so it is blamed only if all pass.
    let is_likely = !found.is_empty() || mended > 0 && 2 * mended >= failures;
    if !is_likely || distance.chooses && mended < failures.max(1) {
        return None;
    }
    let (search, trial, walk, _) = shown;
    let (board, to) = (Box::new(searches[*search].start.clone()), cell(walk.to));
    let (got, adds) = (walk.got + distance.adds, distance.adds);
    let reason = Reason::WrongDistance { board, to, got, adds, mended, failures };
    found.push(Location::new(&runs[0].events.sites[distance.site].place, reason, &trial.input));
    Some(found)
}
