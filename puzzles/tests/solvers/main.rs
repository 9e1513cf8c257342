//! The fast solvers against a plain search over the rules, with which they share no code.

mod cards;
mod census;
mod examples;
mod robot;
#[path = "../../benches/ratios/subsets.rs"]
mod subsets;

use std::collections::HashSet;
use std::hash::Hash;

use fewest_puzzles::Puzzle;

/// Breadth-first search, one `play` at a time. `key` tells positions apart.
fn plain_search<P: Puzzle, K: Hash + Eq>(start: &P, key: impl Fn(&P) -> K) -> Option<usize> {
    let mut seen = HashSet::from([key(start)]);
    let mut level = vec![start.clone()];
    for depth in 0.. {
        if level.iter().any(P::is_solved) {
            return Some(depth);
        }
        let played = |(mut next, step): (P, _)| next.play(step).is_ok().then_some(next);
        let tries = level.iter().flat_map(|here| here.moves().map(|step| (here.clone(), step)));
        level = tries.filter_map(played).filter(|next| seen.insert(key(next))).collect();
        if level.is_empty() {
            break;
        }
    }
    None
}

/// The count is `expected`, and the rules take that many moves of the route to the finish.
#[track_caller]
fn assert_solves<P: Puzzle>(puzzle: &P, expected: Option<usize>) {
    assert_eq!(puzzle.fewest(), expected, "{puzzle:?}");
    let route = puzzle.solve();
    assert_eq!(route.as_ref().map(|route| route.len()), expected, "{puzzle:?}");
    if let Some(route) = route {
        let mut position = puzzle.clone();
        for step in route.iter() {
            assert_eq!(position.play(step), Ok(()), "{step} in {puzzle:?}");
            assert_eq!(step.to_string().parse(), Ok(step));
        }
        assert!(position.is_solved(), "{route:?} in {puzzle:?}");
    }
}
