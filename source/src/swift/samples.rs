//! Tells the top-level statements that try a solution out from those that set it up.

use std::collections::HashSet;

use super::tokens::{Token, inside_next};

/// A statement that has one of these, outside any bracket, runs nothing.
const DECLARES: [&str; 9] =
    ["func", "class", "struct", "enum", "extension", "protocol", "import", "typealias", "operator"];
const ONLY_REPORTS: [&str; 6] = ["print", "debugPrint", "dump", "assert", "precondition", "exit"];
const CONDITIONS: [&str; 4] = ["#if", "#elseif", "#else", "#endif"];

/// `text` with its samples blanked, and `text` with all else blanked. Both keep every `#if`.
pub fn split(text: &str, tokens: &[Token]) -> [String; 2] {
    let functions = trying_functions(tokens);
    let mut variables = HashSet::new();
    let (mut parts, mut done) = ([String::new(), String::new()], 0);
    for statement in statements(tokens) {
        let first = statement[0].text;
        let is_sample = !statement.iter().any(|it| it.depth == 0 && DECLARES.contains(&it.text))
            && (ONLY_REPORTS.contains(&first)
                || uses(statement, &functions)
                || statement.iter().any(|token| variables.contains(token.text)));
        if is_sample {
            variables.extend(declared(statement));
        }
        let end = statement[statement.len() - 1].end();
        let code = &text[std::mem::replace(&mut done, end)..end];
        let blank = code.replace(|symbol| symbol != '\n', " ");
        parts[0] += if is_sample { &blank } else { code };
        parts[1] += if is_sample || CONDITIONS.contains(&first) { code } else { &blank };
    }
    parts
}

fn statements<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.chunk_by(|last, next| {
        let is_closer = next.text.starts_with([')', ']', '}']);
        let goes_on = [",", ":"].contains(&last.text)
            // An operator with a space before it is not a postfix one.
            || last.is_operator() && !last.gap.is_empty()
            || next.is_operator()
            || ["{", ",", ":", "else", "catch", "where", "throws", "as"].contains(&next.text);
        let is_apart = last.text == ";" || next.gap.contains('\n') && !goes_on;
        next.depth > 0 || is_closer || !is_apart
    })
}

/// `solution`, `readLine`, and the functions that use one of these, however indirectly.
fn trying_functions<'a>(tokens: &[Token<'a>]) -> HashSet<&'a str> {
    let starts = (1..tokens.len()).filter(|&at| tokens[at - 1].text == "func");
    let all: Vec<_> = starts.map(|at| (tokens[at].text, inside_next("{", &tokens[at..]))).collect();
    let mut trying = HashSet::from(["solution", "readLine"]);
    while let Some((name, _)) =
        all.iter().find(|(name, body)| !trying.contains(name) && uses(body, &trying))
    {
        trying.insert(name);
    }
    trying
}

/// Whether one of the functions is called, or `solution` is passed to another.
fn uses(tokens: &[Token], functions: &HashSet<&str>) -> bool {
    tokens.array_windows().any(|[name, next]| next.text == "(" && functions.contains(name.text))
        || tokens.array_windows().any(|three| three.map(|it| it.text) == ["(", "solution", ")"])
}

/// The names that a `let` or a `var` declares first.
fn declared<'a>(statement: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    let is_keyword = |token: &&Token| token.depth == 0 && ["let", "var"].contains(&token.text);
    let pattern = statement.iter().skip_while(move |token| !is_keyword(token)).skip(1);
    let pattern =
        pattern.map(|token| token.text).take_while(|text| !["=", ":", "in"].contains(text));
    pattern.filter(|text| text.starts_with(char::is_alphabetic))
}

#[cfg(test)]
mod tests {
    use crate::swift::tokens;

    /// Each line of `marked` begins with `-` if it is a sample, and otherwise with a space.
    fn assert_split(marked: &str) {
        let lines = || marked.lines().skip(1).map(|line| line.split_at(1));
        let text = Vec::from_iter(lines().map(|line| line.1)).join("\n");
        let [set_up, samples] = super::split(&text, &tokens::of(&text));
        for ((mark, line), kept) in lines().zip(set_up.lines().zip(samples.lines())) {
            let expected = match mark {
                "-" => ("", line.trim()),
                _ if line.starts_with('#') => (line, line),
                _ => (line.trim(), ""),
            };
            assert_eq!((kept.0.trim(), kept.1.trim()), expected);
        }
    }

    #[test]
    fn what_calls_solution_reads_or_prints_is_a_sample() {
        assert_split(
            r#"
 import Foundation
 var table = [Int]()
 for i in 0..<4 { table.append(i) }
 func solution(_ board: [[Int]]) -> Int { let n = 1; return n }
 func main() { test() }
 struct Tests { static func test() { _ = solution([]) } }
-main()
-let (n, m) = (Int(readLine()!)!, 2)
-var twice: Int =
-    n * 2
-if twice > 0 { table = [] }
-else { table = [1] }
 let test = [[1]]
-let all = [test]
-    .map(solution)
-let words = "is \(solution([[")".count]])) so"
 #if DEBUG
-print("done")
 #endif"#,
        );
    }

    #[test]
    fn comments_strings_and_other_uses_of_the_name_are_no_calls() {
        assert_split(
            r##"
 /* solution( /* { */ " */ let a = "solution(\" {" // solution(
 let b = #"\(solution()) " ("#
 let c = """
     solution(" \\(
     """
 func count() -> Int { let solution = 2; return solution }
 let d: Int? = count()
-print(d!)
 let e = 1"##,
        );
    }
}
