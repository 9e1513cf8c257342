//! Small sets, kept as bits.

/// The places of the set bits, lowest first.
pub fn members(set: impl Into<usize>) -> impl Iterator<Item = usize> {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}
