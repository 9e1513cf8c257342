//! Picking the solutions out of a folder, without running what else is there.

use crate::Language;

/// The site's other languages, and two that learners also use.
const UNSUPPORTED: [&str; 7] = ["c", "cs", "go", "rb", "scala", "rs", "ts"];

/// Whether a file with this extension is a program's text, even in a language that we lack.
pub fn is_source(extension: &str) -> bool {
    Language::of(extension).is_some() || UNSUPPORTED.contains(&&*extension.to_ascii_lowercase())
}

/// Whether `solution` is assigned, or follows a type or a keyword as a function's name does.
pub fn may_define_solution(text: &str) -> bool {
    let is_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    text.match_indices("solution").any(|(at, name)| {
        let (before, after) = (&text[..at], text[at + name.len()..].trim_start());
        let last = before.trim_end();
        let is_declared = last.ends_with(|symbol| is_name(symbol) || ">]*&".contains(symbol))
            && !["assert", "return"].iter().any(|caller| last.ends_with(caller));
        !before.ends_with(is_name)
            && (after.starts_with('=') || after.starts_with('(') && is_declared)
    })
}

#[cfg(test)]
mod tests {
    use super::may_define_solution;
    use crate::LANGUAGES;

    #[test]
    fn a_definition_counts_and_a_use_does_not() {
        let others = ["const solution = (b) => 1", "int\nsolution (", "vector<int> solution("];
        for text in LANGUAGES.map(|it| it.signature(&[])).into_iter().chain(others.map(Into::into))
        {
            assert!(may_define_solution(&text), "{text}");
        }
        for text in
            ["import solution", "print(solution(b))", "assert solution(b)", "resolution = 1"]
        {
            assert!(!may_define_solution(text), "{text}");
        }
    }
}
