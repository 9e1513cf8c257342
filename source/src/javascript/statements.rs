//! Recognises the shapes of statement that matter in looking for samples.

use oxc_ast::AstKind;
use oxc_ast::ast::{CallExpression, Expression, FunctionBody, Statement};
use oxc_semantic::Semantic;
use oxc_span::{GetSpan, Span};

use super::names::{Names, Set};

/// A statement, or each variable of a declaration.
pub fn parts<'a>(file: &Semantic<'a>, statement: &Statement<'a>) -> Vec<(Span, Names<'a>)> {
    match statement {
        Statement::VariableDeclaration(declaration) => (declaration.declarations.iter())
            .map(|one| (one.span, Names::of(file, one.node_id())))
            .collect(),
        _ => vec![(statement.span(), Names::of(file, statement.node_id()))],
    }
}

/// Whether it only prints, asserts or exits.
pub fn is_output(statement: &Statement) -> bool {
    let Some(call) = as_call(statement) else {
        return matches!(statement, Statement::ReturnStatement(_));
    };
    let owner = call.callee.as_member_expression().map_or(&call.callee, |member| member.object());
    owner.is_specific_id("console")
        || owner.is_specific_id("assert")
        || call.callee.is_specific_member_access("process", "exit")
}

/// For `main()` or `(() => { ... })()`: the function's body, unless it is one of the `needed`.
pub fn called_function<'a, 'b>(
    file: &Semantic<'a>,
    statement: &'b Statement<'a>,
    needed: &Set,
) -> Option<&'b FunctionBody<'a>> {
    let call = as_call(statement).filter(|call| call.arguments.is_empty())?;
    let Some(name) = call.callee.get_identifier_reference() else { return body_of(&call.callee) };
    let symbol = file.scoping().get_reference(name.reference_id()).symbol_id()?;
    match file.nodes().kind(file.scoping().symbol_declarations(symbol).last()?) {
        _ if needed.contains(name.name.as_str()) => None,
        AstKind::Function(function) => function.body.as_deref(),
        AstKind::VariableDeclarator(variable) => body_of(variable.init.as_ref()?),
        _ => None,
    }
}

fn as_call<'a, 'b>(statement: &'b Statement<'a>) -> Option<&'b CallExpression<'a>> {
    let Statement::ExpressionStatement(statement) = statement else { return None };
    match statement.expression.without_parentheses() {
        Expression::CallExpression(call) => Some(call),
        _ => None,
    }
}

fn body_of<'a, 'b>(function: &'b Expression<'a>) -> Option<&'b FunctionBody<'a>> {
    match function.without_parentheses() {
        Expression::FunctionExpression(function) => function.body.as_deref(),
        Expression::ArrowFunctionExpression(arrow) => arrow.body.as_function_body(),
        _ => None,
    }
}
