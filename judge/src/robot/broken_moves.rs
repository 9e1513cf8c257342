//! Faults in a solution's table of moves: in one move, or in a group that one line of code makes.

use std::collections::BTreeSet;

use fewest_puzzles::Direction;

use super::model::RobotModel;
use super::motion::Motion;
use super::rule::{Offset, Rule, bit, ends};
use crate::mistake::MistakeList;
use crate::{Fault, Flaw};

type List = MistakeList<RobotModel>;

/// A bit for each motion, by [`Motion::index`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Group(u16);

impl Group {
    fn of(chosen: impl Fn(Motion) -> bool) -> Self {
        Self(Motion::every().filter(|&it| chosen(it)).fold(0, |bits, it| bits | 1 << it.index()))
    }

    fn has(self, motion: Motion) -> bool {
        self.0 >> motion.index() & 1 == 1
    }

    fn motions(self) -> impl Iterator<Item = Motion> {
        Motion::every().filter(move |&motion| self.has(motion))
    }

    fn fault(self, flaw: Flaw) -> Fault {
        Fault::Moves(flaw, self.motions().map(Motion::kind).collect())
    }
}

/// The fewest moves first, so that of two that fit, the one that claims less is named.
fn groups() -> Vec<Group> {
    let kinds =
        [|_: Motion| true, |it: Motion| it.pivot.is_none(), |it: Motion| it.pivot.is_some()];
    let orientations =
        [|_: Motion| true, |it: Motion| it.flat, |it: Motion| !it.flat].map(Group::of);
    let mut others = Vec::from(Direction::ALL.map(|way| Group::of(|it| it.way == way)));
    for yes in [false, true] {
        others.push(Group::of(|it| it.is_sideways() == yes));
        others.push(Group::of(|it| it.is_back() == yes));
        others.push(Group::of(|it| it.pivot == Some(usize::from(yes))));
        others.push(Group::of(|it| it.pivot.is_some() && it.is_clockwise() == yes));
    }
    let mut groups = BTreeSet::from_iter(Motion::every().map(|it| Group(1 << it.index())));
    for (kind, lying) in
        kinds.map(Group::of).into_iter().flat_map(|kind| orientations.map(|it| (kind, it)))
    {
        groups.extend(others.iter().chain([&kind]).map(|it| Group(kind.0 & lying.0 & it.0)));
    }
    let mut groups: Vec<_> = groups.into_iter().filter(|group| group.0 != 0).collect();
    groups.sort_by_key(|group| group.0.count_ones());
    groups
}

pub fn add_all(list: &mut List) {
    // A robot that walls hardly stop gives the same answers whichever moves are at fault. Most
    // often it is the one test that all slides share.
    unchecked(list, Group::of(|motion| motion.pivot.is_none()));
    let groups = groups();
    for &group in &groups {
        add(list, group.fault(Flaw::Missing), group, |rule| rule.is_made = false);
        unchecked(list, group);
    }
    for &group in &groups {
        add(list, group.fault(Flaw::ShortOfEdge), group, |rule| rule.stops_short_of_edge = true);
    }
    for &group in &groups {
        let first = group.motions().next().expect("no group is empty");
        if group.motions().all(|it| (it.flat, it.way) == (first.flat, first.way)) {
            wrong_cells(list, group, first);
        }
    }
}

fn add(list: &mut List, fault: Fault, group: Group, change: impl Fn(&mut Rule) + 'static) {
    list.add(fault, move |model| model.change_rules(|motion| group.has(motion), &change));
}

fn unchecked(list: &mut List, group: Group) {
    // Which of its two tests a move loses: that of one end, of its corner or landing, or both.
    let losses: [fn(Motion, usize) -> bool; 5] = [
        |_, end| end == 0,
        |_, end| end == 1,
        |motion, end| motion.pivot == Some(1 - end),
        |motion, end| motion.pivot == Some(end),
        |_, _| true,
    ];
    let mut listed = BTreeSet::new();
    for loses in losses {
        let [first, second] = [0, 1].map(|end| {
            Group::of(|it| group.has(it) && loses(it, end) && Rule::real(it).tests_new_cell(end))
        });
        if first.0 | second.0 != 0 && listed.insert([first, second]) {
            add(list, Group(first.0 | second.0).fault(Flaw::Unchecked), group, move |rule| {
                let motion = rule.motion;
                (0..2).filter(|&end| loses(motion, end)).for_each(|end| rule.tests[end] = 0);
            });
        }
    }
    add(list, group.fault(Flaw::Unchecked), group, |rule| rule.one_free_is_enough = true);
}

/// A wrong sign or a wrong digit, in moves that share their two tests.
fn wrong_cells(list: &mut List, group: Group, motion: Motion) {
    let (real, own) = (Rule::real(motion), ends(motion.flat));
    let around = |(down, right): Offset| {
        (-1..=1 + down).flat_map(move |row| (-1..=1 + right).map(move |col| (row, col)))
    };
    for cell in around(own[1]).filter(|it| !own.contains(it) && !real.tests.contains(&bit(*it))) {
        for end in (0..2).filter(|&end| real.tests_new_cell(end)) {
            add(list, group.fault(Flaw::Unchecked), group, move |it| it.tests[end] = bit(cell));
        }
        add(list, group.fault(Flaw::SometimesMissing), group, move |rule| {
            rule.tests[2] = bit(cell)
        });
    }
    if group.motions().count() == 1 {
        let poses = around((0, 0)).flat_map(|first| [false, true].map(|flat| (first, flat)));
        for ((row, col), flat) in poses {
            let lands = ends(flat).map(|(down, right)| (row + down, col + right));
            if !lands.iter().all(|cell| real.lands.contains(cell)) {
                add(list, group.fault(Flaw::Missing), group, move |rule| rule.lands = lands);
            }
        }
    }
}
