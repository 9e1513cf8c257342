//! Rewrites `import` and `export` for a file that will run as the body of a function.

use crate::tokens::{Syntax, Token, inside_next, split_at_commas};

/// `text` with `require` and `module.exports` in their place. Every line keeps its number.
pub fn runnable(text: &str) -> String {
    let tokens = Syntax::CLike.tokens(text);
    let (mut rewritten, mut done) = (String::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        // Both words are reserved, and are otherwise only the names of properties.
        let is_property = at > 0 && tokens[at - 1].text.ends_with('.');
        let edit = (token.start >= done && !is_property).then(|| edit(&tokens[at..])).flatten();
        let Some((last, words)) = edit else { continue };
        let end = last.start + last.text.len();
        let newlines = "\n".repeat(text[token.start..end].matches('\n').count());
        rewritten.extend([&text[done..token.start], &words, &newlines]);
        done = end;
    }
    rewritten + &text[done..]
}

/// If `tokens` begin with module syntax: its last token, and what to put in its place. A semicolon
/// keeps the statements on either side apart.
fn edit<'a>(tokens: &[Token<'a>]) -> Option<(Token<'a>, String)> {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let (last, words) = match [0, 1, 2, 3].map(text) {
        [_, ":" | "(", ..] => return None,
        ["import", ".", ..] => (0, "({meta:{}})".into()),
        ["import", ..] => {
            let module = tokens.iter().position(|token| token.text.starts_with(['"', '\'']))?;
            (module, constants(&tokens[1..module], text(module)))
        }
        ["export", "default", "function" | "class", name] if !["(", "{"].contains(&name) => {
            (1, ";".into())
        }
        ["export", "default", ..] => (1, ";module.exports=".into()),
        ["export", "{", ..] => (2 + inside_next("{", tokens).len(), ";".into()),
        ["export", ..] => (0, ";".into()),
        _ => return None,
    };
    Some((*tokens.get(last)?, words))
}

/// `clause` is like `whole, { one, other as name } from` or `* as whole from`.
fn constants(clause: &[Token], module: &str) -> String {
    let names = clause.split_last().map_or(&[][..], |(_from, names)| names);
    let constant = |part: &[Token]| {
        let words = part.iter().map(|token| if token.text == "as" { ":" } else { token.text });
        let pattern = words.collect::<String>().replace("*:", "");
        format!("const {pattern}=require({module});")
    };
    format!(";{}", split_at_commas(names).map(constant).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::runnable;

    #[test]
    fn each_form_of_import_and_export_is_rewritten_on_its_own_line() {
        for (module, script) in [
            ("import a, {\nb as c } from 'm'", ";const a=require('m');const {b:c}=require('m');\n"),
            ("import * as a from 'm'; import 'n'", ";const a=require('m');; ;"),
            ("export const a = 1; export { a as b }", "; const a = 1; ;"),
            ("export default function f() {}", "; function f() {}"),
            ("export default function () {}", ";module.exports= function () {}"),
            ("if (import.meta.main) f()", "if (({meta:{}}).meta.main) f()"),
            ("a.export = { import: 1 }; 'import a'", "a.export = { import: 1 }; 'import a'"),
        ] {
            assert_eq!(runnable(module), script);
        }
    }
}
