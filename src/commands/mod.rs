//! One thin file a verb.

pub mod check;
pub mod completions;
pub mod generate;
pub mod play;
pub mod replay;
pub mod solve;
