//! Exact, fast solvers for two grid puzzles from Kakao's coding tests: [`cards`]
//! (Programmers 72415) and the two-cell [`robot`] (Programmers 60063).
//!
//! With the contest's arguments:
//!
//! ```
//! use fewest_puzzles::cards;
//!
//! let board = [[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]];
//! assert_eq!(cards::solution(&board, 1, 0), Ok(14));
//! ```
//!
//! For the moves themselves, build a [`cards::Board`] or a [`robot::Map`]. Both are a
//! [`Puzzle`]: a position that is valid by construction, and that can be played and solved.
//!
//! ```
//! use fewest_puzzles::{Puzzle, robot::Map};
//!
//! let mut map = Map::new(&[[0, 0, 1], [0, 0, 0], [1, 0, 0]])?;
//! for step in &map.solve().expect("there is a route") {
//!     map.play(step)?;
//! }
//! assert!(map.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every coordinate is `row,col`, counted from 0 at the top left. The library touches no
//! file, process or clock, and prints nothing.

#![deny(missing_docs)]

pub mod cards;
mod error;
mod grid;
mod puzzle;
pub mod robot;
mod route;
mod text;
mod util;

// For the judge, and no part of the promised API.
pub use error::{BoardError, GenerateError, IllegalMove, UnknownMove};
pub use grid::{Cell, Direction, Size};
pub use puzzle::Puzzle;
pub use route::Route;
pub use text::{Fault, ReadError, Reader};
#[doc(hidden)]
pub use util::{climb, set_bits};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
