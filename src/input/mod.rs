//! Boards as text: loading them from wherever the user has them, and writing them back.

mod format;
mod puzzle;

pub use format::Format;
pub use puzzle::Input;
