//! Rewrites `import` and `export` for a file that will run as the body of a function.

use oxc_ast::ast::{
    ExportDefaultDeclarationKind as Exported, ImportDeclaration, ImportDeclarationSpecifier,
    Statement,
};
use oxc_span::{GetSpan, Span};

/// `text` with `require` and `module.exports` in their place. Every line keeps its number.
pub fn rewrite(text: &str, body: &[Statement]) -> String {
    let (mut rewritten, mut done) = (String::new(), 0);
    for (span, words) in body.iter().filter_map(|statement| edit(text, statement)) {
        let newlines = "\n".repeat(span.source_text(text).matches('\n').count());
        // The semicolon keeps the statements on either side apart.
        rewritten.extend([&text[done..span.start as usize], ";", &words, &newlines]);
        done = span.end as usize;
    }
    rewritten + &text[done..]
}

/// The part of `statement` to replace, and its replacement.
fn edit(text: &str, statement: &Statement) -> Option<(Span, String)> {
    let before = |rest: Span| Span::new(statement.span().start, rest.start);
    Some(match statement {
        Statement::ImportDeclaration(import) => (import.span, required(import)),
        Statement::ExportDeclaration(export) => (before(export.declaration.span()), String::new()),
        Statement::ExportDefaultDeclaration(export) => {
            let words = match &export.declaration {
                Exported::FunctionDeclaration(named) if named.id.is_some() => "",
                Exported::ClassDeclaration(named) if named.id.is_some() => "",
                _ => "module.exports=",
            };
            (before(export.declaration.span()), words.into())
        }
        // A module's way to write `if (require.main === module)`.
        Statement::IfStatement(it) if it.test.span().source_text(text).contains("import.meta") => {
            (it.span, String::new())
        }
        _ if statement.is_module_declaration() => (statement.span(), String::new()),
        _ => return None,
    })
}

fn required(import: &ImportDeclaration) -> String {
    let module = format!("require({:?})", import.source.value.as_str());
    let constants = import.specifiers.iter().flatten().map(|specifier| match specifier {
        ImportDeclarationSpecifier::ImportSpecifier(one) => {
            format!("const {}={module}[{:?}];", one.local.name, one.imported.name().as_str())
        }
        whole => format!("const {}={module};", whole.name()),
    });
    constants.collect()
}
