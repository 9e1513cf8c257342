//! Hints against a plain search over the rules.

use std::collections::HashSet;
use std::hash::Hash;

use fewest_puzzles::{Puzzle, cards, robot};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use super::*;

fn plain_search<P: Puzzle, K: Hash + Eq>(start: &P, key: fn(&P) -> K) -> usize {
    let mut seen = HashSet::from([key(start)]);
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    loop {
        let (position, count) = queue.pop_front().expect("generated boards have a route");
        if position.is_solved() {
            return count;
        }
        for step in position.moves() {
            let mut next = position.clone();
            if next.play(step).is_ok() && seen.insert(key(&next)) {
                queue.push_back((next, count + 1));
            }
        }
    }
}

/// Presses the hint key, unless a hint is shown already.
fn ask<P: Narrate>(game: &mut Game<P>) -> Option<(P::Move, usize)> {
    if game.hint().is_none()
        && let Some(position) = game.act(Action::Hint)
    {
        game.show_hint(position.solve());
    }
    game.hint()
}

/// Wanders by any moves, hints and undos, then follows the hints. Gives where it began to follow.
fn wander_then_follow<P: Narrate, K: Hash + Eq>(start: &P, seed: u64, key: fn(&P) -> K) -> P {
    let (mut game, mut random) = (Game::new(start, &|_| {}), Pcg64::seed_from_u64(seed));
    for _ in 0..random.random_range(0..30) {
        let moves: Vec<_> = game.replay().end().moves().collect();
        let action = match (random.random_range(0..40), ask(&mut game)) {
            (0, _) => Action::Restart,
            (1..5, _) => Action::Undo,
            (5..12, Some(_)) => Action::Hint,
            _ => Action::Move(*moves.choose(&mut random).unwrap()),
        };
        game.act(action);
    }
    let reached = game.replay().end().clone();
    for left in (1..=plain_search(&reached, key)).rev() {
        let (step, promised) = ask(&mut game).unwrap();
        assert_eq!(promised, left, "seed {seed}");
        game.act(Action::Move(step));
    }
    assert!(game.replay().end().is_solved(), "seed {seed}");
    assert_eq!(ask(&mut game), None);
    reached
}

#[test]
fn following_hints_clears_the_cards_in_the_fewest_keys_from_any_position() {
    let reached = (0..150).map(|seed| {
        let (side, pairs) = (3 + seed as usize % 3, 1 + seed as usize % 4);
        let board = cards::generate(cards::Kind::Random, side, pairs, seed).unwrap();
        wander_then_follow(&board, seed, |board| {
            (
                board.cards().map(|(cell, _)| 1 << (cell.row * 8 + cell.col)).sum::<u64>(),
                board.cursor(),
                board.face_up(),
            )
        })
    });
    assert!(reached.filter(|board| board.face_up().is_some()).count() > 20);
}

#[test]
fn following_hints_brings_the_robot_home_in_the_fewest_moves_from_any_position() {
    for seed in 0..200 {
        let map = robot::generate(robot::Kind::Random, 5 + seed as usize % 12, seed).unwrap();
        wander_then_follow(&map, seed, robot::Map::robot);
    }
}
