//! The reader's shortcuts give what the whole grammar gives, errors and their places included.

use fewest_puzzles::{Cell, ReadError, Reader};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// Both puzzles' results, with the places of errors counted from `start`.
fn read(text: &str, start: usize) -> [Result<String, String>; 2] {
    let mut reader = Reader::default();
    reader.cursor = Some(Cell::new(0, 0)).filter(|_| !text.contains(':'));
    let shown = |ReadError { fault, span, .. }| {
        format!("{fault:?} {:?}", span.map(|span| span.start - start..span.end - start))
    };
    let cards = reader.cards(text).map(|it| format!("{it:?}"));
    [cards, reader.robot(text).map(|it| format!("{it:?}"))].map(|result| result.map_err(shown))
}

/// A board of either puzzle, or nearly one.
fn literal(rng: &mut Pcg64) -> String {
    let (rows, cols) = (rng.random_range(1..11), rng.random_range(1..40));
    let (rows, cols) = if rng.random() { (rows, cols) } else { (rows % 3 + 1, cols % 4 + 1) };
    let comma = *[",", ", ", " "].choose(rng).unwrap();
    let mut cell = || if rng.random_bool(0.8) { "0" } else { "1" };
    let mut row = || format!("[{}]", Vec::from_iter((0..cols).map(|_| cell())).join(comma));
    let mut text = format!("[{}]", Vec::from_iter((0..rows).map(|_| row())).join(comma));
    for _ in 0..rng.random_range(0..3) {
        let at = rng.random_range(3..text.len());
        if !text[at..].starts_with(['[', ']']) && !text[..at].ends_with(['[', ']']) {
            text.replace_range(
                at..=at,
                ["", "2", "9", ",", " ", "10", ".", "-"].choose(rng).unwrap(),
            );
        }
    }
    text
}

#[test]
fn plain_rows_and_lines_of_json_are_read_as_any_others() {
    let (mut rng, mut counts) = (Pcg64::seed_from_u64(0), [[0; 2]; 2]);
    for _ in 0..20_000 {
        let text = literal(&mut rng);
        // No shortcut takes braces, semicolons or form feeds, or an object after a space.
        let results = read(&text, 0);
        assert_eq!(results, read(&text.replace('[', "{").replace(']', "}"), 0), "{text}");
        let rows =
            text[2..text.len() - 2].replace("], [", "\n").replace("],[", "\n").replace("] [", "\n");
        assert_eq!(read(&rows, 0), read(&rows.replace(',', ";").replace(' ', "\x0c"), 0), "{rows}");
        let rest = ["}", r#","r":0,"c":1}"#, r#","goal":[0,1]} "#, r#","R":0}"#, "} 7 7", ""];
        let object = format!(r#"{{"board":{text}{}"#, rest.choose(&mut rng).unwrap());
        assert_eq!(read(&object, 0), read(&format!(" {object}"), 1), "{object}");
        counts.iter_mut().zip(results).for_each(|(count, it)| count[usize::from(it.is_ok())] += 1);
    }
    assert!(counts.as_flattened().iter().all(|&count| count > 1000), "{counts:?}");
}
