//! Two small algorithms that the solvers, the generators and the judge share.

/// The indices of the bits that are set, lowest first.
pub fn set_bits(set: impl Into<usize>) -> impl Iterator<Item = usize> {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

/// Hill climbing: makes `steps` small changes, and keeps each that does not lower the score.
///
/// Answers are small whole numbers, so most changes are level. Keeping those lets the search
/// wander over a plateau until it finds a way up.
pub fn climb<T, Score: Ord>(
    start: T,
    steps: usize,
    mut change: impl FnMut(&T) -> T,
    score: impl Fn(&T) -> Score,
) -> T {
    if steps == 0 {
        return start;
    }
    let (mut height, mut best) = (score(&start), start);
    for _ in 0..steps {
        let next = change(&best);
        let next_height = score(&next);
        if next_height >= height {
            (height, best) = (next_height, next);
        }
    }
    best
}
