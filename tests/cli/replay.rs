//! `fewest replay`.
