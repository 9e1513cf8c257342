//! One thin file a verb.

pub mod check;
pub mod generate;
pub mod play;
pub mod replay;
pub mod solve;
