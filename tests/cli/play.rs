//! `fewest play`.
