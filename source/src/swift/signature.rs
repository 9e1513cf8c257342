//! Finds each `func solution`, and writes the cases of `call.swift` that call it.

use crate::tokens::{Token, has, inside_next, split_at_commas};

struct Solution {
    /// Without the board.
    integers: usize,
    call: String,
}

/// The cases that give the count of integers, and those that make the call.
pub fn cases(tokens: &[Token]) -> (String, String) {
    let is_name = |&at: &usize| tokens[at - 1].text == "func" && tokens[at].text == "solution";
    let mut places: Vec<_> = (1..tokens.len()).filter(is_name).collect();
    places.sort_by_key(|&at| tokens[at].depth);
    let all: Vec<_> = places.into_iter().filter_map(|at| read(tokens, at)).collect();
    let (mut counts, mut calls) = (String::new(), String::new());
    for wanted in [0, 2] {
        if let Some(Solution { call, .. }) = all.iter().find(|it| it.integers == wanted) {
            counts += &format!("case {wanted}: return {wanted}\n");
            calls += &format!("case {wanted}: fewestReport(try {call})\n");
        }
    }
    let nearest = all.iter().min_by_key(|it| ![0, 2].contains(&it.integers));
    let other = nearest.map_or("-1".into(), |it| it.integers.to_string());
    (format!("{counts}default: return {other}"), calls)
}

/// `at` is the place of the function's name.
fn read(tokens: &[Token], at: usize) -> Option<Solution> {
    let parameters = split_at_commas(inside_next("(", &tokens[at..]));
    let required = parameters.filter(|tokens| !has(tokens, "="));
    let arguments = required.enumerate().map(|(place, parameter)| {
        let label = Some(parameter[0].text).filter(|&label| label != "_");
        let label = label.map(|label| format!("{label}: ")).unwrap_or_default();
        let by_reference = if has(parameter, "inout") { "&" } else { "" };
        format!("{label}{by_reference}{}", ["board", "first", "second"][place.min(2)])
    });
    let arguments: Vec<_> = arguments.collect();
    let call = format!("{}solution({})", receiver(&tokens[..at])?, arguments.join(", "));
    Some(Solution { integers: arguments.len().checked_sub(1)?, call })
}

/// What goes before the name in a call, given all tokens up to `func`. `None` if it is not at
/// the top level or directly in a type there.
fn receiver(before: &[Token]) -> Option<String> {
    match before.last()?.depth {
        0 => Some(String::new()),
        1 => {
            let kinds = ["func", "class", "struct", "enum", "extension"];
            let at = before.iter().rposition(|it| it.depth == 0 && kinds.contains(&it.text))?;
            let is_static = ["static", "class"].contains(&before[before.len() - 2].text);
            let name = before[at + 1].text;
            (before[at].text != "func")
                .then(|| if is_static { format!("{name}.") } else { format!("{name}().") })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::Syntax;

    #[test]
    fn the_call_follows_the_declaration() {
        for (text, call) in [
            ("func solution(_ b:[[Int]], _ r:Int, _ c:Int)", "solution(board, first, second)"),
            (
                "func solution(map b: inout [[Int]], f: (Int, Int) = (0, 0))",
                "solution(map: &board)",
            ),
            ("class A: B { func solution(b: [[Int]]) {} }", "A().solution(b: board)"),
            ("enum A { static func solution(_ b: [[Int]]) {} }", "A.solution(board)"),
            ("class A { func solution(b: X) {} }\nfunc solution(_ b: X) {}", "try solution(board)"),
        ] {
            let (_, calls) = super::cases(&Syntax::Swift.tokens(text));
            assert!(
                calls.ends_with(&format!("{call})\n")) && calls.lines().count() == 1,
                "{calls}"
            );
        }
    }

    #[test]
    fn any_other_signature_gives_only_its_count() {
        for (text, count) in [
            ("func solution(_ b: [[Int]], _ r: Int) {}", "1"),
            ("func solution() {}", "-1"),
            ("func main() { func solution(_ b: [[Int]]) {} } // func solution(b: X)", "-1"),
        ] {
            let expected = (format!("default: return {count}"), String::new());
            assert_eq!(super::cases(&Syntax::Swift.tokens(text)), expected);
        }
    }
}
