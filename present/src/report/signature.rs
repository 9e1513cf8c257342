//! What to say of a `solution` whose parameters are not its puzzle's.

/// `tried` has each puzzle's name, and the integers that follow its board. `fitting` names another
/// puzzle, if the parameters are that one's.
pub fn other_signature(file: &str, tried: &[(&str, &[&str])], fitting: Option<&str>) -> String {
    let call = |&(puzzle, integers): &(&str, &[&str])| {
        let parameters = [&["board"], integers].concat().join(", ");
        t!("check.error.calls", puzzle = puzzle, parameters = parameters)
    };
    let calls = Vec::from_iter(tried.iter().map(call)).join("; ");
    match fitting {
        Some(other) => t!("check.error.other_puzzle", file = file, other = other, calls = calls),
        None => t!("check.error.signature", file = file, calls = calls),
    }
}
