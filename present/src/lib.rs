//! What people see, in English and Korean: replays, pictures, inputs and reports. Nothing here
//! touches a terminal or a file, so a web page can use all of it.
//!
//! This crate is a part of the `fewest` command. Its API is not promised.

#[macro_use]
pub mod messages;

mod cards;
pub mod film;
pub mod input;
pub mod replay;
pub mod report;
mod robot;
pub mod text;
