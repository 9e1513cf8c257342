//! `fewest generate`.
