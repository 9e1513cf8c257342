//! Recognises the shapes of statement that matter in looking for samples.

use oxc_ast::ast::{CallExpression, Expression, FunctionBody, Statement};
use oxc_ast_visit::Visit;
use oxc_span::{GetSpan, Span};

use super::names::{Names, Set, name_of};

/// A statement, or each variable of a declaration.
pub fn parts<'a>(statement: &Statement<'a>) -> Vec<(Span, Names<'a>)> {
    match statement {
        Statement::VariableDeclaration(declaration) => (declaration.declarations.iter())
            .map(|one| (one.span, Names::of(|finder| finder.visit_variable_declarator(one))))
            .collect(),
        _ => vec![(statement.span(), Names::of(|finder| finder.visit_statement(statement)))],
    }
}

/// Whether it only prints, asserts or exits.
pub fn is_output(statement: &Statement) -> bool {
    let Some(call) = as_call(statement) else {
        return matches!(statement, Statement::ReturnStatement(_));
    };
    let owner = call.callee.as_member_expression().map_or(&call.callee, |member| member.object());
    matches!(name_of(owner), Some("console" | "assert"))
        || call.callee.is_specific_member_access("process", "exit")
}

/// For `main()` or `(() => { ... })()`: the function's body, unless it is one of the `needed`.
pub fn called_function<'a, 'b>(
    statement: &'b Statement<'a>,
    file: &'b [Statement<'a>],
    needed: &Set,
) -> Option<&'b FunctionBody<'a>> {
    let call = as_call(statement).filter(|call| call.arguments.is_empty())?;
    match name_of(&call.callee) {
        None => body_of(&call.callee),
        Some(name) if needed.contains(name) => None,
        Some(name) => file.iter().rev().find_map(|statement| definition(statement, name)),
    }
}

fn as_call<'a, 'b>(statement: &'b Statement<'a>) -> Option<&'b CallExpression<'a>> {
    let Statement::ExpressionStatement(statement) = statement else { return None };
    match statement.expression.without_parentheses() {
        Expression::CallExpression(call) => Some(call),
        _ => None,
    }
}

fn definition<'a, 'b>(statement: &'b Statement<'a>, name: &str) -> Option<&'b FunctionBody<'a>> {
    match statement {
        Statement::FunctionDeclaration(function) if function.name()? == name => {
            function.body.as_deref()
        }
        Statement::VariableDeclaration(declaration) => {
            let mut variables = declaration.declarations.iter();
            let named =
                variables.find(|one| one.id.get_identifier_name().is_some_and(|it| it == name));
            body_of(named?.init.as_ref()?)
        }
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
