//! Reading `--moves`, as people type it or paste it from `solve`.

use std::str::FromStr;

use crate::messages::{cut, printable};

/// The most moves in a replay.
pub const MAX_MOVES: usize = 100_000;
/// The most of an unknown word that an error quotes.
const QUOTED: usize = 40;

/// `known` lists the puzzle's moves, for the error message.
pub fn parse<M: FromStr + Clone>(text: &str, known: &str) -> Result<Vec<M>, String> {
    let text = moves_of_json(text).unwrap_or_else(|| text.replace(" + ", "+"));
    let mut moves = Vec::new();
    for word in text.lines().flat_map(|line| without_heading(words(line))) {
        let (name, count) = split_repeat(&word);
        let Ok(step) = name.parse::<M>() else {
            let (number, word) = (moves.len() + 1, printable(cut(&word, QUOTED)));
            return Err(t!("replay.unknown_move", number, word, known));
        };
        if count > MAX_MOVES - moves.len() {
            return Err(t!("replay.too_many_given", limit = MAX_MOVES));
        }
        moves.extend(std::iter::repeat_n(step, count));
    }
    Ok(moves)
}

/// The `moves` array in a whole line of `solve --json`.
fn moves_of_json(text: &str) -> Option<String> {
    match serde_json::from_str::<serde_json::Value>(text).ok()?.get("moves")? {
        serde_json::Value::Null => Some(String::new()),
        moves => Some(moves.to_string()),
    }
}

/// Brackets, quotes and commas only separate moves, but for the comma in `cw@2,3`.
fn words(line: &str) -> Vec<String> {
    let separates =
        |symbol: char| symbol.is_whitespace() || ",;[]\"'“”‘’\u{feff}\u{200b}".contains(symbol);
    let mut words: Vec<String> = Vec::new();
    for piece in line.split(separates).filter(|piece| !piece.is_empty()) {
        match words.last_mut() {
            Some(turn)
                if turn.contains('@')
                    && !turn.contains(',')
                    && is_number(split_repeat(piece).0) =>
            {
                *turn += &format!(",{piece}");
            }
            _ => words.push(piece.to_owned()),
        }
    }
    words
}

/// `solve` opens each line of its list with `12.` or `pair 3 +5`, and an unfinished pair has `-`.
fn without_heading(mut words: Vec<String>) -> Vec<String> {
    let heading = match &words[..] {
        [number, ..] if number.strip_suffix('.').is_some_and(is_number) => 1,
        [_, label, count, ..]
            if (is_number(label) || label == "-")
                && count.strip_prefix('+').is_some_and(is_number) =>
        {
            3
        }
        _ => 0,
    };
    words.split_off(heading)
}

/// `down×3`, or `down*3`, is three moves.
fn split_repeat(word: &str) -> (&str, usize) {
    match word.split_once(['×', '*']) {
        Some((name, count)) if is_number(count) => (name, count.parse().unwrap_or(usize::MAX)),
        _ => (word, 1),
    }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
