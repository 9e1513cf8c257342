//! Turns a slip that a search got away with into a map on which it changes the answer.
//!
//! A search that skips a move usually gets to the same pose from another one, and as soon. On a
//! large map it is now and then a second late. The map is then rebuilt so that the only best route
//! leads through that pose.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use fewest_puzzles::robot::{Map, Pose};
use fewest_puzzles::{Cell, Puzzle};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::grid::{Grid, open};
use crate::locate::reading::{self, Search};
use crate::locate::tree::{Node, Tree, next_positions};
use crate::locate::{Detail, Locatable, Recorder};
use crate::{Rng, Tester};

/// Runs are recorded for a time limit, but for at least this long. On an idle machine their steps
/// run out first.
const LEAST_TIME: Duration = Duration::from_secs(3);
/// A search that skips no move on so many maps of this side is left alone.
const FIRST_MAPS: usize = 2;
const FIRST_SIDE: usize = 12;
/// Any other is watched on up to so many maps of this side, until so many maps have been built.
const MAPS: usize = 40;
const SIDE: usize = 24;
const ENOUGH_MAPS: usize = 12;
/// Few walls give many routes of one length, and so many ties for a search to get wrong.
const WALLS: f64 = 0.12;
/// For each map with a slip, so many ways on to the goal are dug, and up to so many of them are run.
const DIGS: usize = 100;
const MAPS_A_SLIP: usize = 6;
/// The rows and columns that are added to a map, so that there is room to dig in.
const MARGIN: usize = 5;

pub async fn maps(tester: &mut Tester<'_, Map>) -> Option<Vec<Map>> {
    let time = tester.settings.time_limit.max(LEAST_TIME);
    let mut recorder = Recorder::new(tester, time).await?;
    let (sites, mut rng, mut logs) = (recorder.sites.clone(), recorder.tester.rng(), Vec::new());
    for _ in 0..FIRST_MAPS {
        let map = sparse(FIRST_SIDE, &mut rng);
        logs.push((recorder.log(&map, Detail::Queues, &[]).await?, map));
    }
    let searches =
        Vec::from_iter(logs.iter().map(|(log, map)| Search::whole(log.events(&sites), map)));
    let reading = reading::fit(&searches)?;
    searches.iter().find(|search| skips_a_move(&Tree::new(search, &reading).nodes))?;

    let mut maps = Vec::new();
    for _ in 0..MAPS {
        let map = sparse(SIDE, &mut rng);
        let Some(log) = recorder.log(&map, Detail::Queues, &[]).await else { break };
        let tree = Tree::new(&Search::whole(log.events(&sites), &map), &reading);
        let (poses, reached) = (times(&map, &[]), earliest(&tree.nodes));
        let last = reached.values().map(|node| node.depth).max()?;
        let is_late = |&&(pose, time): &&(Pose, usize)| {
            time + 1 < last && reached.get(&pose).is_none_or(|it| it.depth > time)
        };
        let late = Vec::from_iter(poses.iter().filter(is_late).copied());
        let tries = (0..DIGS).take_while(|_| !late.is_empty());
        maps.extend(tries.filter_map(|_| through(&tree, &late, &mut rng)).take(MAPS_A_SLIP));
        log::debug!("late on {} poses; {} maps so far", late.len(), maps.len());
        if maps.len() >= ENOUGH_MAPS {
            break;
        }
    }
    Some(maps)
}

fn sparse(side: usize, rng: &mut Rng) -> Map {
    let mut tries =
        std::iter::repeat_with(|| Grid::from_fn(side, |_| !rng.random_bool(WALLS)).map());
    tries.find_map(|map| map).expect("it tries without end")
}

/// For each pose, the first of the nodes that got to it soonest.
fn earliest(nodes: &[Node<Map>]) -> HashMap<Pose, &Node<Map>> {
    let mut nodes = Vec::from_iter(nodes);
    nodes.sort_by_key(|node| node.depth);
    nodes
        .into_iter()
        .rev()
        .filter_map(|node| Some((node.position.as_ref()?.robot(), node)))
        .collect()
}

/// Whether a pose was not queued from the first pose that could have led to it.
fn skips_a_move(nodes: &[Node<Map>]) -> bool {
    let (reached, last) = (earliest(nodes), nodes.last().map_or(0, |node| node.depth));
    let mut early = nodes.iter().enumerate().filter(|(_, node)| node.depth + 2 < last);
    early.any(|(at, node)| {
        let mut next = node.position.iter().flat_map(next_positions);
        next.any(|(_, next)| {
            reached
                .get(&next.robot())
                .is_none_or(|it| it.origin.is_some_and(|(parent, _)| parent > at))
        })
    })
}

/// Each pose that the robot can get to, with its seconds, the nearest first. It is not let onto
/// a `late` pose at its second.
fn times(map: &Map, late: &[(Pose, usize)]) -> Vec<(Pose, usize)> {
    let (mut queue, mut found) = (VecDeque::from([(map.clone(), 0)]), Vec::new());
    let mut seen = HashSet::from([map.robot()]);
    while let Some((position, time)) = queue.pop_front() {
        found.push((position.robot(), time));
        let is_new =
            |next: &Map| !late.contains(&(next.robot(), time + 1)) && seen.insert(next.robot());
        queue.extend(
            next_positions(&position).map(|it| it.1).filter(is_new).map(|it| (it, time + 1)),
        );
    }
    found
}

/// A map on which every best route has one of the first late poses on time, if this random try
/// makes one. It keeps the search's own routes to that pose, and digs a way on to the goal.
fn through(tree: &Tree<Map>, all_late: &[(Pose, usize)], rng: &mut Rng) -> Option<Map> {
    let late = *all_late.iter().take_while(|it| it.1 == all_late[0].1).choose(rng)?;
    let mut grid = Grid::from_fn(SIDE + MARGIN, |_| false);
    let mut dig = |from: Pose, to: Pose| {
        // Between them, the two poses of a turn span its square.
        for one in from.cells().into_iter().chain(to.cells()) {
            to.cells()
                .into_iter()
                .chain(from.cells())
                .for_each(|other| grid[Cell::new(one.row, other.col)] = true);
        }
    };
    // The slip may be due to a pose that overlaps the late one, and is reached in the same second.
    let overlaps = |pose: Pose| pose.cells().iter().any(|cell| late.0.cells().contains(cell));
    let pose = |node: usize| Some(tree.nodes[node].position.as_ref()?.robot());
    for (at, node) in tree.nodes.iter().enumerate().filter(|it| it.1.depth <= late.1) {
        let mut next = node.position.iter().flat_map(next_positions);
        let is_parent = node.depth + 1 == late.1 && next.any(|it| it.1.robot() == late.0);
        if is_parent || node.depth == late.1 && pose(at).is_some_and(overlaps) {
            let route =
                tree.route(at).into_iter().filter_map(pose).chain(is_parent.then_some(late.0));
            Vec::from_iter(route).array_windows().for_each(|&[from, to]| dig(from, to));
        }
    }
    // The way on follows the poses that are late too, since no other route gets to those as soon.
    // Then it wanders, in case that leads where the others are slower to follow.
    let mut digger = open(SIDE + MARGIN).moved_to(&late.0.cells())?;
    let (mut wandering, mut last) = (rng.random_range(1..MARGIN), None);
    for time in late.1 + 1.. {
        let (from, Some(best)) = (digger.robot(), digger.solve()?.into_iter().next()) else {
            break;
        };
        let legal =
            Vec::from_iter(next_positions(&digger).map(|(step, next)| (step, next.robot())));
        let on_late = legal.iter().filter(|it| all_late.contains(&(it.1, time))).choose(rng);
        let again = legal.iter().find(|it| Some(it.0) == last && rng.random());
        last = match on_late {
            Some(&(step, _)) => Some(step),
            None if wandering == 0 => Some(best),
            None => {
                wandering -= 1;
                Some(again.or(legal.choose(rng))?.0)
            }
        };
        digger.play(last?).ok()?;
        dig(from, digger.robot());
    }
    let map = grid.map()?;
    let finish =
        times(&map, all_late).into_iter().find(|(pose, _)| pose.cells().contains(&map.goal()));
    finish.is_none_or(|(_, time)| Some(time) > map.fewest()).then_some(map)
}
