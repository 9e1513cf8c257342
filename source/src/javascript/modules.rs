//! Rewrites `import` and `export` for a file that will run as the body of a function.

use oxc_ast::ast::{
    ExportDefaultDeclarationKind as Exported, ImportDeclaration, ImportDeclarationSpecifier,
    Statement,
};
use oxc_span::{GetSpan, Span};

use super::edits::Edits;

pub fn rewrite(body: &[Statement], edits: &mut Edits) {
    for statement in body {
        let before = |rest: Span| Span::new(statement.span().start, rest.start);
        match statement {
            Statement::ImportDeclaration(import) => edits.replace(import.span, required(import)),
            Statement::ExportDeclaration(export) => edits.blank(before(export.declaration.span())),
            Statement::ExportDefaultDeclaration(export) => {
                let words = before(export.declaration.span());
                match &export.declaration {
                    Exported::FunctionDeclaration(named) if named.id.is_some() => {
                        edits.blank(words)
                    }
                    Exported::ClassDeclaration(named) if named.id.is_some() => edits.blank(words),
                    _ => edits.replace(words, ";module.exports="),
                }
            }
            _ if statement.is_module_declaration() => edits.blank(statement.span()),
            _ => {}
        }
    }
}

fn required(import: &ImportDeclaration) -> String {
    let module = format!("require({:?})", import.source.value.as_str());
    let constants = import.specifiers.iter().flatten().map(|specifier| match specifier {
        ImportDeclarationSpecifier::ImportSpecifier(one) => {
            format!("const {}={module}[{:?}];", one.local.name, one.imported.name().as_str())
        }
        whole => format!("const {}={module};", whole.name()),
    });
    format!(";{}", constants.collect::<String>())
}
