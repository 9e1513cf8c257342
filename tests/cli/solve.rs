//! `fewest solve`.
