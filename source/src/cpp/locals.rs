//! Finds the local variables that are declared without a value, so that the checked build can
//! choose one for them.

use fewest_judge::Place;

use crate::Syntax;
use crate::tokens::{Token, has, split_at_commas};

/// The braces after these hold no statements.
const NOT_CODE: [&str; 6] = ["struct", "class", "union", "enum", "namespace", "extern"];
/// A statement with one of these before its last name declares nothing that lacks a value.
const NOT_TYPES: &str =
    "return delete throw goto else do case using typedef static thread_local string";

pub struct Local {
    pub name: String,
    pub place: Place,
}

/// `text` with the `FEWEST_FILL` of `checked.h` after each such variable, and those variables.
pub fn with_fills(text: &str) -> (String, Vec<Local>) {
    let tokens = without_directives(text);
    // For each open bracket, the function that it is in.
    let mut functions: Vec<Option<&str>> = Vec::new();
    let (mut found, mut start) = (Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        functions.truncate(token.depth);
        let (function, before) = (functions.last().copied().flatten(), &tokens[start..at]);
        if let Some(function) = function.filter(|_| before.is_empty()) {
            found.extend(unset_variables(&tokens[at..]).into_iter().map(|it| (it, function)));
        }
        functions.push(match (token.text, before.iter().position(|it| it.text == "(")) {
            ("{", Some(open @ 1..)) => function.or(Some(if before[open - 1].is_name() {
                before[open - 1].text
            } else {
                ""
            })),
            ("{", _) if NOT_CODE.iter().any(|word| has(before, word)) => None,
            _ => function,
        });
        if [";", "{", "}"].contains(&token.text) || token.text == "(" && has(before, "for") {
            start = at + 1;
        }
    }
    found.sort_by_key(|&((_, end), _)| end);
    let (mut filled, mut locals, mut copied) = (String::new(), Vec::new(), 0);
    for ((name, end), function) in found {
        filled += &format!("{} FEWEST_FILL({}, {})", &text[copied..end], locals.len(), name.text);
        copied = end;
        let line = text[..name.start].matches('\n').count() + 1;
        locals.push(Local { name: name.text.into(), place: Place::new(line, function) });
    }
    (filled + &text[copied..], locals)
}

fn without_directives(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut in_directive, mut previous) = (Syntax::CLike.tokens(text), false, "");
    tokens.retain(|token| {
        let line_goes_on = previous == "\\" || !token.gap.contains('\n');
        (in_directive, previous) = (token.text == "#" || in_directive && line_goes_on, token.text);
        !in_directive
    });
    tokens
}

/// If `tokens` begin with a declaration such as `int a, b = 0, c[9];`, the name of each variable
/// with no value, and the offset at which its declarator ends.
fn unset_variables<'a>(tokens: &[Token<'a>]) -> Vec<(Token<'a>, usize)> {
    // Of the common templates, only `array` leaves its contents unset.
    let is_array = tokens
        .iter()
        .find(|it| !["std", ":"].contains(&it.text))
        .is_some_and(|it| it.text == "array");
    let mut open_angles = 0;
    let in_type = |it: &&Token| {
        let in_angles = open_angles > 0 || is_array && it.text == "<";
        open_angles += it.text.matches('<').count() as i32 - it.text.matches('>').count() as i32;
        in_angles || it.is_name() || [":", "*", "**"].contains(&it.text)
    };
    let (depth, lead) = (tokens[0].depth, &tokens[..tokens.iter().take_while(in_type).count()]);
    let is_declaration = tokens[0].is_name()
        && matches!(lead, [.., kind, name] if kind.text != ":" && name.is_name())
        && !NOT_CODE.into_iter().chain(NOT_TYPES.split(' ')).any(|word| has(lead, word));
    let ends = |it: &Token| it.depth < depth || it.depth == depth && it.text == ";";
    let end = is_declaration.then(|| tokens.iter().position(ends)).flatten();
    let Some(end) = end.filter(|&end| tokens[end].depth == depth && end >= lead.len()) else {
        return Vec::new();
    };
    let has_value = |it: &Token| it.depth == depth && !["[", "]"].contains(&it.text);
    // The commas after a `<` may be those of a template.
    let declarators = split_at_commas(&tokens[lead.len() - 1..end]).take_while(|it| !has(it, "<"));
    let unset = declarators.filter_map(|declarator| {
        let (name, rest) =
            declarator[declarator.iter().position(Token::is_name)?..].split_first()?;
        let last =
            declarator.last().filter(|_| name.depth == depth && !rest.iter().any(has_value))?;
        Some((*name, last.start + last.text.len()))
    });
    unset.collect()
}

#[cfg(test)]
mod tests {
    use super::with_fills;

    fn found(text: &str) -> String {
        let locals = with_fills(text).1.into_iter();
        let show = |it: super::Local| {
            format!("{}:{}:{}", it.place.function.unwrap_or_default(), it.place.line, it.name)
        };
        Vec::from_iter(locals.map(show)).join(" ")
    }

    #[test]
    fn locals_without_a_value_are_found() {
        let text = "#define OPEN \\\n int no;\nint f() { unsigned long a, b = g(1, x), *c[N][2];
            for (std::size_t i; i < n; i++) [&] { std::array<array<int, 2>, 2> p; }; }
            struct S { bool ok() const { int d[] = {1, 2}, e; } };";
        assert_eq!(found(text), "f:3:a f:3:c f:4:i f:4:p ok:5:e");
        assert_eq!(with_fills("f() { int a[2]; }").0, "f() { int a[2] FEWEST_FILL(0, a); }");
    }

    #[test]
    fn nothing_else_is() {
        for text in [
            "int global; namespace n { int a; } struct S : T { int member; };",
            "f() { struct S { int member; }; static int a; typedef int b; return c[0]; }",
            "f() { int a = 0, b(1), c{}; cin >> d; e[0], g; h::i; goto end; }",
            "f() { queue<array<int, 2>> q; auto t = tuple<int, int, int>(); }",
            "f() { for (int a : b) c, d; g({a * b, c}); }",
            "f() { int a",
        ] {
            assert_eq!(found(text), "", "{text}");
        }
    }
}
