//! `fewest check`.
