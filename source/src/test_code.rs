//! Finds the top-level statements with which a file tries its own solution out.
//!
//! The site runs them, and so does `check`. A copy without them only speeds the search up, and
//! shows whether they are what breaks the solution. No verdict rests on that copy, so the rule is
//! simple. A statement that defines no function is test code if it
//!
//! - calls something, and names `solution`, a function that leads to it, standard input or an exit;
//! - or names a variable that test code has set.

use std::collections::HashSet;

use fewest_judge::Place;

use crate::Source;
use crate::tokens::{Token, has};

const INPUTS: [&str; 6] = ["input", "stdin", "readFileSync", "readline", "readLine", "fileinput"];
const EXITS: [&str; 3] = ["exit", "quit", "unittest"];
/// A statement that has one of these outside any bracket only defines or imports.
const DEFINES: &str = "def lambda @ class import function => func struct enum extension";
/// A line that starts with one of these belongs to the statement above it.
const CONTINUES: [&str; 9] = [")", "]", "}", "{", "else", "elif", "except", "catch", "finally"];

pub struct TestCode {
    /// One for each statement.
    pub places: Vec<Place>,
    pub reads_input: bool,
    /// The file with their lines emptied.
    pub copy: Source,
}

impl TestCode {
    /// `None` if the file has none, or its language runs no statements at the top level.
    pub fn find(source: &Source) -> Option<Self> {
        let (language, text) = (source.language, &source.text);
        let tokens = language.runs_top_level.then(|| language.syntax.tokens(text))?;
        let tests = tests_among(&statements(&tokens));
        let newlines: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
        let line_at = |offset| 1 + newlines.partition_point(|&newline| newline < offset);
        let mut lines: Vec<_> = text.split('\n').collect();
        let mut places = Vec::new();
        for statement in &tests {
            let last = statement.last()?;
            let (line, end_line) =
                (line_at(statement[0].start), line_at(last.start + last.text.len()));
            lines[line - 1..end_line].fill("");
            places.push(Place { line, end_line, function: None, columns: None });
        }
        let reads_input = tests.iter().any(|statement| names_any(statement, &INPUTS));
        let copy = Source { name: source.name.clone(), language, text: lines.join("\n") };
        (!places.is_empty()).then_some(Self { places, reads_input, copy })
    }
}

type Statement<'t, 'a> = &'t [Token<'a>];

/// A statement starts on a line that is not indented.
fn statements<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<Statement<'t, 'a>> {
    let goes_on = |_: &Token, next: &Token| {
        let is_continued = next.depth > 0 || next.is_operator() || CONTINUES.contains(&next.text);
        is_continued || !next.gap.ends_with('\n')
    };
    tokens.chunk_by(goes_on).collect()
}

fn tests_among<'t, 'a>(statements: &[Statement<'t, 'a>]) -> Vec<Statement<'t, 'a>> {
    let (definitions, others): (Vec<Statement>, Vec<Statement>) =
        statements.iter().copied().partition(|it| defines(it));
    let mut callees: HashSet<_> = INPUTS.into_iter().chain(EXITS).chain(["solution"]).collect();
    // Twice, for a `main` that calls a `run` that is defined below it.
    for definition in definitions.iter().chain(&definitions) {
        if !has(definition, "import") && definition.iter().any(|it| callees.contains(it.text)) {
            callees.extend(first_name(definition));
        }
    }
    // The second is a call within a formatted string, such as `f"{solution(board)}"`.
    let is_callee = |it: &Token| callees.contains(it.text) || it.text.contains("{solution(");
    let (mut tests, mut variables) = (Vec::new(), HashSet::new());
    for statement in others.into_iter().filter(|statement| !is_main_guard(statement)) {
        let calls = has(statement, "(") && statement.iter().any(is_callee);
        if calls || statement.iter().any(|token| variables.contains(token.text)) {
            variables.extend(assigned(statement));
            tests.push(statement);
        }
    }
    tests
}

fn defines(statement: Statement) -> bool {
    let mut outer = statement.iter().filter(|token| token.depth == 0);
    outer.any(|token| is_defining(token.text)) || assigned(statement).contains(&"solution")
}

/// The site imports the file, so what stands under such a test does not run.
fn is_main_guard(statement: Statement) -> bool {
    statement[0].text == "if" && names_any(statement, &["__name__", "module", "meta"])
}

fn names_any(statement: Statement, names: &[&str]) -> bool {
    names.iter().any(|name| has(statement, name))
}

fn is_defining(word: &str) -> bool {
    DEFINES.split(' ').any(|it| it == word)
}

fn is_keyword(word: &str) -> bool {
    is_defining(word) || ["const", "let", "var", "async", "export"].contains(&word)
}

fn first_name<'a>(statement: Statement<'_, 'a>) -> Option<&'a str> {
    statement.iter().find(|token| token.is_name() && !is_keyword(token.text)).map(|it| it.text)
}

/// The variables to the left of the `=` of a plain assignment.
fn assigned<'a>(statement: Statement<'_, 'a>) -> Vec<&'a str> {
    let is_target = |token: &&Token| token.is_name() || "[]{},".contains(token.text);
    let targets = &statement[..statement.iter().take_while(is_target).count()];
    let is_assignment = statement.get(targets.len()).is_some_and(|next| next.text == "=");
    let names = targets.iter().filter(|it| is_assignment && it.is_name() && !is_keyword(it.text));
    names.map(|token| token.text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Language, javascript::JAVASCRIPT, python::PYTHON, swift::SWIFT};

    /// Each line of `marked` begins with `-` if it is test code, and otherwise with a space.
    fn assert_found(language: &'static Language, marked: &str) {
        let lines = || marked.lines().skip(1).map(|line| line.split_at(1));
        let text = Vec::from_iter(lines().map(|(_, code)| code)).join("\n");
        let kept = Vec::from_iter(lines().map(|(mark, code)| if mark == "-" { "" } else { code }));
        let found = TestCode::find(&Source::new(String::new(), language, &text));
        assert_eq!(found.map_or(text, |found| found.copy.text), kept.join("\n"));
    }

    #[test]
    fn in_python_samples_input_and_exits_are_test_code_and_set_up_is_not() {
        assert_found(
            &PYTHON,
            r#"
 '''solution(board) isn't called here
 '''
 from sys import stdin, setrecursionlimit
 setrecursionlimit(10**6)
 input = stdin.readline
 log = open(os.devnull, "w")  # solution(
 @cache
 def solution(board):
     return len(board) // 2
 def main(): run()
 def run(): solution([])
 board = [[0]]
-n, m = map(int, input().split())
-seen = [[0] * m] * n
 inside = lambda at: at < n
-print(f"{solution(board)}")
-try:
-    main()
-except Exception:
-    pass
-assert solution([
-[0]]) == 1
 solution = logged(solution)
 print("done")
 if __name__ == "__main__":
     solution(board)
-exit(0)"#,
        );
    }

    #[test]
    fn in_javascript_a_callback_is_no_definition() {
        assert_found(
            &JAVASCRIPT,
            r#"
 const DEBUG = process.argv.includes("--debug"), quote = /"/;
 const solution = (board) => {
 return `(${board}`;
 };
-const [first] = require("fs")
-  .readFileSync(0);
-for (const row of first) console.log(row)
-test("sample", () => {
-  expect(solution([])).toBe(7);
-});
 /* solution([]) */
 if (require.main === module) solution([]);
 module.exports = { solution };"#,
        );
    }

    #[test]
    fn in_swift_a_call_within_a_string_counts() {
        assert_found(
            &SWIFT,
            r##"
 var table = [Int]()
 func solution(_ board: [[Int]]) -> Int { let n = 1; return n }
 /* solution( /* { */ " */ let a = "solution(\" {"
 let b = #"\(solution()) " ("#
-let words = "is \(solution([[")".count]])) so"
-let n = Int(readLine()!)!
-if n > 0 { table = [] }
-else { table = [1] }
 let e = 1"##,
        );
    }
}
