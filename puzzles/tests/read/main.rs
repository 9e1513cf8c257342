//! Reading boards: what people paste gives the board that they meant, or an error at the place.

mod code;
mod literals;
mod rows;
mod shortcuts;
mod slips;

use std::{fmt::Debug, str::FromStr};

use fewest_puzzles::{Cell, Fault, ReadError, cards::Board, robot::Map};

/// The board that most texts here stand for.
fn board() -> Board {
    Board::new(&[[1, 0, 2], [0, 2, 1]], Cell::new(1, 2)).unwrap()
}

/// And the map.
fn map() -> Map {
    Map::new(&[[0, 0, 1], [1, 0, 0]]).unwrap()
}

#[track_caller]
fn all_read_as<P: FromStr<Err = ReadError> + Debug + PartialEq>(
    meant: &P,
    texts: &[impl AsRef<str>],
) {
    let readings = texts.iter().map(AsRef::as_ref).map(|text| (text, text.parse::<P>()));
    let wrong: Vec<_> = readings.filter(|(_, read)| read.as_ref() != Ok(meant)).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

/// In each text, `‹` and `›` mark the place that the error must point at.
#[track_caller]
fn all_refused<P: FromStr<Err = ReadError> + Debug>(
    fault: impl Into<Fault>,
    marked: &[impl AsRef<str>],
) {
    let fault = fault.into();
    let is_wrong = |marked: &&str| {
        let span = marked.find('‹').zip(marked.replace('‹', "").find('›')).map(|(at, end)| at..end);
        let read = marked.replace(['‹', '›'], "").parse::<P>();
        println!("{marked:?} gives {read:?}");
        read.err().map(|error| (error.fault, error.span)) != Some((fault.clone(), span))
    };
    let wrong: Vec<_> = marked.iter().map(AsRef::as_ref).filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:?} should give {fault:?}");
}
