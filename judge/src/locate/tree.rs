//! The search that a solution made, rebuilt from its log and followed by the real rules.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::ops::Range;

use fewest_puzzles::Cell;

use super::SiteKind::Put;
use super::reading::{Reading, Search};
use super::{Events, Locatable};

/// A site only lists candidates, and is no queue, if over one in so many of its early puts is never
/// taken. The move back to the parent is always such a one.
const PUTS_PER_UNTAKEN: usize = 10;
/// Code that queues any state drops over one in so many as illegal.
const NODES_PER_DROPPED: usize = 8;

/// One state that was taken from the queue.
pub struct Node<P> {
    pub cells: Vec<Cell>,
    /// From its take to the next.
    pub events: Range<usize>,
    /// The node during which it was put, and that put.
    pub origin: Option<(usize, usize)>,
    pub depth: usize,
    /// What the moves from the start lead to. `None` from the first illegal one on.
    pub position: Option<P>,
    /// It put some state. One that did not may have been dropped as illegal when it was taken.
    pub is_expanded: bool,
}

pub struct Tree<'a, P> {
    pub events: Events<'a>,
    pub reading: &'a Reading,
    /// In the order in which they were taken.
    pub nodes: Vec<Node<P>>,
    start: P,
    candidate_lists: BTreeSet<usize>,
    /// It queues any state, and drops the illegal ones as it takes them.
    pub drops_late: bool,
}

impl<'a, P: Locatable> Tree<'a, P> {
    pub fn new(search: &Search<'a, P>, reading: &'a Reading) -> Self {
        let Search { events, range, start } = search;
        let candidate_lists = candidate_lists(search, reading.site);
        let mut tree = Self {
            events: *events,
            reading,
            nodes: Vec::new(),
            start: start.clone(),
            candidate_lists,
            drops_late: false,
        };
        let takes = Vec::from_iter(range.clone().filter(|&at| events.all[at].site == reading.site));
        let mut origins = HashMap::<_, VecDeque<(usize, usize)>>::new();
        for (&take, &end) in takes.iter().zip(takes.iter().skip(1).chain([&range.end])) {
            let Some(cells) = reading.cells(events.values(take), start.size()) else { continue };
            let origin = origins.get_mut(events.values(take)).and_then(VecDeque::pop_front);
            let parent = origin.map(|(parent, _)| &tree.nodes[parent]);
            let position = match parent {
                Some(parent) => tree.position_after(parent, take, &cells),
                None => (cells == start.occupied()).then(|| start.clone()),
            };
            let queued = tree.queued(*events, take..end);
            for &(put, _) in &queued {
                // A state that one node puts twice has gone into the visited set and the queue.
                let puts = origins.entry(events.values(put)).or_default();
                if puts.back().is_none_or(|&(node, _)| node != tree.nodes.len()) {
                    puts.push_back((tree.nodes.len(), put));
                }
            }
            let (depth, is_expanded) = (parent.map_or(0, |it| it.depth + 1), !queued.is_empty());
            tree.nodes.push(Node {
                cells,
                events: take..end,
                origin,
                depth,
                position,
                is_expanded,
            });
        }
        let illegal = Vec::from_iter((0..tree.nodes.len()).filter(|&node| tree.is_illegal(node)));
        let is_dropped = |&node: &usize| !tree.nodes[node].is_expanded;
        tree.drops_late =
            NODES_PER_DROPPED * illegal.into_iter().filter(is_dropped).count() > tree.nodes.len();
        tree
    }

    /// Some searches end as soon as they have queued a state on `end`. If illegal moves led to that
    /// state, it is added as the last node.
    pub fn with_queued_end(mut self, end: Option<Cell>) -> Self {
        let has_end = |cells: &[Cell]| end.is_some_and(|end| cells.contains(&end));
        let mut puts = self.nodes.iter().enumerate().flat_map(|(at, node)| {
            self.queued(self.events, node.events.clone()).into_iter().map(move |put| (at, put))
        });
        let first = puts.find(|(_, (_, cells))| has_end(cells));
        drop(puts);
        if let Some((parent, (put, cells))) = first
            && !self.drops_late
            && !self.nodes.iter().any(|node| has_end(&node.cells))
            && self.position_after(&self.nodes[parent], put, &cells).is_none()
        {
            let (events, depth) =
                (put..self.nodes[self.nodes.len() - 1].events.end, self.nodes[parent].depth + 1);
            self.nodes.push(Node {
                cells,
                events,
                origin: Some((parent, put)),
                depth,
                position: None,
                is_expanded: false,
            });
        }
        self
    }

    /// The puts of new states after the take that starts `range`, each with its cells.
    pub fn queued(&self, events: Events, range: Range<usize>) -> Vec<(usize, Vec<Cell>)> {
        let own = events.values(range.start);
        let range = range.start + 1..range.end;
        let until_next = range.take_while(|&at| events.all[at].site != self.reading.site);
        let is_state = |&at: &usize| {
            let (site, values) = (events.all[at].site, events.values(at));
            let is_alike = values.len() == own.len() && values != own;
            events.kind(at) == Put && is_alike && !self.lists_candidates(site)
        };
        let with_cells = |at| Some((at, self.reading.cells(events.values(at), self.start.size())?));
        until_next.filter(is_state).filter_map(with_cells).collect()
    }

    /// A state on its parent's cells stands for Enter, unless only its count differs.
    fn position_after(&self, parent: &Node<P>, take: usize, cells: &[Cell]) -> Option<P> {
        let pairs = self.events.values(parent.events.start).iter().zip(self.events.values(take));
        let is_same =
            pairs.enumerate().all(|(at, (a, b))| a == b || Some(at) == self.reading.count);
        let position = parent.position.as_ref()?;
        let mut after = next_positions(position).filter(|(_, next)| next.occupied() == cells);
        let stays = (cells == parent.cells).then(|| position.clone());
        after.next().filter(|_| !is_same).map(|(_, next)| next).or(stays)
    }

    pub fn lists_candidates(&self, site: usize) -> bool {
        self.candidate_lists.contains(&site)
    }

    /// The nodes from the first to `last`, each the parent of the next.
    pub fn route(&self, last: usize) -> Vec<usize> {
        let parent = |&node: &usize| Some(self.nodes[node].origin?.0);
        let mut route = Vec::from_iter(std::iter::successors(Some(last), parent));
        route.reverse();
        route
    }

    /// Whether the search took this node for a real state.
    pub fn is_followed(&self, node: usize) -> bool {
        !self.drops_late || self.nodes[node].is_expanded || node + 1 == self.nodes.len()
    }

    /// Whether an illegal move led to this node, from one that legal moves led to.
    pub fn is_illegal(&self, node: usize) -> bool {
        let Node { origin, position, .. } = &self.nodes[node];
        let has_legal_parent = origin.is_some_and(|it| self.nodes[it.0].position.is_some());
        // A step that adds more than one to the count stands for several moves.
        let count = |node: usize| {
            self.events.values(self.nodes[node].events.start).get(self.reading.count?)
        };
        let is_several = || Some(count(node)? - count(origin.as_ref()?.0)? > 1);
        position.is_none()
            && has_legal_parent
            && is_several() != Some(true)
            && self.is_followed(node)
    }

    /// The cells of the states that were expanded before `node`.
    pub fn reached_before(&self, node: usize) -> Vec<Cell> {
        let expanded =
            self.nodes[..node].iter().filter(|it| it.is_expanded && it.position.is_some());
        BTreeSet::from_iter(expanded.flat_map(|it| it.cells.iter().copied())).into_iter().collect()
    }
}

/// The legal moves that change `position`, each with what it leads to.
pub fn next_positions<P: Locatable>(position: &P) -> impl Iterator<Item = (P::Move, P)> {
    position.moves().filter_map(move |step| {
        let mut next = position.clone();
        (next.play(step).is_ok() && next != *position).then_some((step, next))
    })
}

fn candidate_lists<P>(Search { events, range, .. }: &Search<P>, take: usize) -> BTreeSet<usize> {
    let takes = Vec::from_iter(range.clone().filter(|&at| events.all[at].site == take));
    let last_takes = HashMap::<_, _>::from_iter(takes.iter().map(|&at| (events.values(at), at)));
    // What is put late may still be in the queue at the end.
    let Some((&first, &middle)) = takes.first().zip(takes.get(takes.len() / 2)) else {
        return BTreeSet::new();
    };
    let mut counts = BTreeMap::<usize, [usize; 2]>::new();
    for put in events
        .of(first..middle, &[Put])
        .filter(|&at| events.values(at).len() == events.values(first).len())
    {
        let is_taken = last_takes.get(events.values(put)).is_some_and(|&take| take > put);
        counts.entry(events.all[put].site).or_default()[usize::from(is_taken)] += 1;
    }
    let is_list = |[untaken, taken]: [usize; 2]| PUTS_PER_UNTAKEN * untaken > untaken + taken;
    // A depth-first search leaves much untaken, and has no other queue.
    let has_queue = counts.values().any(|&count| !is_list(count));
    counts.into_iter().filter(|it| has_queue && is_list(it.1)).map(|it| it.0).collect()
}
