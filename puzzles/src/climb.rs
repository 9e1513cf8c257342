//! Hill climbing, with which both puzzles search for inputs that have long answers.

/// Makes `steps` small changes to `start`, and keeps each one that does not lower the score.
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
