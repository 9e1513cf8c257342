//! Finds where a text defines `solution`. The way that it does tells its language and its puzzle.

use crate::Language;
use crate::tokens::{Syntax, Token, has, inside_next, split_at_commas};
use crate::{
    cpp::CPP, javascript::JAVASCRIPT, jvm::JAVA, jvm::KOTLIN, python::PYTHON, swift::SWIFT,
};

/// Words that may stand before a call, where a declaration has its type.
const BEFORE_CALLS: [&str; 9] =
    ["return", "assert", "await", "if", "else", "in", "and", "or", "not"];

pub struct Definition<'a> {
    /// `None` for a language that `fewest` does not run.
    pub language: Option<&'static Language>,
    /// The words of each parameter that the site fills. `None` if they cannot be read.
    parameters: Option<Vec<Vec<&'a str>>>,
}

impl Definition<'_> {
    /// How many parameters follow the board.
    pub fn integers(&self) -> Option<usize> {
        self.parameters.as_ref()?.len().checked_sub(1)
    }

    /// Whether its parameters are called `board` and these.
    pub fn takes(&self, integers: &[&str]) -> bool {
        let names = [&["board"], integers].concat();
        self.parameters.as_ref().is_some_and(|parameters| {
            parameters.len() == names.len()
                && parameters.iter().zip(names).all(|(words, name)| words.contains(&name))
        })
    }
}

/// Those with a keyword or a type come before assignments, which may be of a local variable.
pub fn definitions(text: &str) -> Vec<Definition<'_>> {
    let is_python = text.contains("def solution") || text.contains("= lambda");
    let tokens = if is_python { Syntax::Python } else { Syntax::CLike }.tokens(text);
    let places = (0..tokens.len()).filter(|&at| tokens[at].text == "solution");
    let declared = places.clone().filter_map(|at| declared(&tokens, at));
    declared.chain(places.filter_map(|at| assigned(&tokens[at + 1..]))).collect()
}

/// `def solution(`, `int solution(` and the like. `at` is the place of the name.
fn declared<'a>(tokens: &[Token<'a>], at: usize) -> Option<Definition<'a>> {
    let before = tokens[..at].last()?;
    tokens.get(at + 1).filter(|token| token.text == "(")?;
    let list = inside_next("(", &tokens[at..]);
    let after = tokens.get(at + list.len() + 3..);
    let is_type = before.is_name() && !BEFORE_CALLS.contains(&before.text)
        || ["]", ">", ">>", "*", "&"].contains(&before.text);
    let language = match before.text {
        "def" => {
            let is_scala = after.and_then(|it| it.get(1)).is_some_and(|it| it.text == "Int");
            let is_ruby = tokens.last().is_some_and(|last| last.text == "end");
            (!is_scala && !is_ruby).then_some(&PYTHON)
        }
        // Go has no colons.
        "func" => has(list, ":").then_some(&SWIFT),
        "fun" => Some(&KOTLIN),
        "function" => Some(&JAVASCRIPT),
        // A call on the next line follows whatever the last statement ended with.
        _ if !is_type || tokens[at].gap.contains('\n') && !before.text.ends_with("int") => {
            return None;
        }
        // C and C# have `int**`, `int[4][4]` and `int[,]`.
        _ if !matches!(list.first().map(|it| it.text), Some("int" | "final")) => Some(&CPP),
        _ => list.array_windows().any(|[a, b]| (a.text, b.text) == ("[", "]")).then_some(&JAVA),
    };
    Some(Definition { language, parameters: after.map(|_| parameters(list)) })
}

/// `solution = ...`, given the tokens after the name.
fn assigned<'a>(tokens: &[Token<'a>]) -> Option<Definition<'a>> {
    let [Token { text: "=", .. }, value @ ..] = tokens else { return None };
    let (language, list) = match value {
        [Token { text: "lambda", .. }, rest @ ..] => {
            (Some(&PYTHON), rest.split(|token| token.text == ":").next())
        }
        [Token { text: "function" | "(", .. }, ..] => {
            (Some(&JAVASCRIPT), Some(inside_next("(", value)))
        }
        [_, Token { text: "=>", .. }, ..] => (Some(&JAVASCRIPT), Some(&value[..1])),
        _ => (None, None),
    };
    Some(Definition { language, parameters: list.map(parameters) })
}

fn parameters<'a>(list: &[Token<'a>]) -> Vec<Vec<&'a str>> {
    // One with a default is the learner's own, unless it is the cursor. C also passes sizes.
    let is_filled = |tokens: &&[Token]| {
        let has_default = tokens.iter().any(|token| token.text.starts_with('='));
        (!has_default || ["r", "c"].contains(&tokens[0].text)) && !has(tokens, "size_t")
    };
    let words = |tokens: &[Token<'a>]| tokens.iter().map(|token| token.text).collect();
    split_at_commas(list).filter(is_filled).map(words).collect()
}

#[cfg(test)]
mod tests {
    use super::definitions;
    use crate::LANGUAGES;

    fn told(text: &str) -> Option<(Option<&str>, Option<usize>)> {
        definitions(text).first().map(|it| (it.language.map(|it| it.name), it.integers()))
    }

    #[test]
    fn the_sites_signature_tells_its_language_and_has_the_sites_names() {
        for (language, integers) in
            LANGUAGES.iter().flat_map(|it| [(it, &[][..]), (it, &["r", "c"])])
        {
            let text = language.signature(integers);
            assert_eq!(told(&text), Some((Some(language.name), Some(integers.len()))), "{text}");
            assert!(definitions(&text)[0].takes(integers), "{text}");
        }
    }

    #[test]
    fn other_ways_of_defining_it_count() {
        for (text, language, integers) in [
            ("const solution = (b) => 1", Some("javascript"), Some(0)),
            ("solution = b => 1", Some("javascript"), Some(0)),
            ("solution = lambda b, r, c: 1", Some("python"), Some(2)),
            ("def solution(b, r=0, c=0, memo={}):", Some("python"), Some(2)),
            ("def solution(board, r, c)\n    return 1", Some("python"), Some(2)),
            ("def solution(:", Some("python"), None),
            ("solution = make()", None, None),
            ("int\nsolution (Grid b)", Some("cpp"), Some(0)),
            ("def solution(board, r, c)\n  0\nend", None, Some(2)),
            ("def solution(board: Vector[Vector[Int]]): Int = {}", None, Some(0)),
            ("func solution(board [][]int) int {}", None, Some(0)),
            ("int solution(int** board, size_t rows, size_t cols, int r, int c) {}", None, Some(2)),
            ("public int solution(int[,] board) {}", None, Some(0)),
        ] {
            assert_eq!(told(text), Some((language, integers)), "{text}");
        }
    }

    #[test]
    fn a_use_or_a_comment_is_no_definition() {
        for text in [
            "import solution",
            "print(solution(b))",
            "assert solution(b)",
            "b = [[0]]\nsolution(b)",
            "resolution = 1",
            "# def solution(board):",
            "/* int solution(int[][] board) */",
        ] {
            assert_eq!(told(text), None, "{text}");
        }
    }

    #[test]
    fn another_problems_parameters_have_other_names() {
        for text in ["def solution(numbers):", "int solution(int n, int[] lost, int[] reserve) {"] {
            let definition = &definitions(text)[0];
            assert!(!definition.takes(&[]), "{text}");
            assert!(!definition.takes(&["r", "c"]), "{text}");
        }
    }
}
