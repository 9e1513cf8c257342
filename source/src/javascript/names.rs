//! Which outer names a piece of JavaScript uses and sets, and whether running it calls anything.

use std::collections::BTreeSet;

use oxc_ast::AstKind;
use oxc_ast::ast::{Expression, IdentifierReference};
use oxc_semantic::{NodeId, Semantic, SymbolId};
use oxc_span::GetSpan;

pub type Set<'a> = BTreeSet<&'a str>;

/// Properties that bring in input. They count as names, on whatever object they are found.
pub const INPUTS: [&str; 4] = ["stdin", "readFileSync", "argv", "import.meta"];

#[derive(Default)]
pub struct Names<'a> {
    /// Mentioned now, or when a function in it is called.
    pub uses: Set<'a>,
    /// Those of them that are mentioned outside any function.
    pub uses_now: Set<'a>,
    /// Declared, or given a value with `=`.
    pub sets: Set<'a>,
    /// Changed otherwise, as in `results.push(...)` or `passed++`.
    pub changes: Set<'a>,
    pub calls: bool,
    /// Whether it requires a file that lay beside it.
    pub needs_sibling: bool,
}

impl<'a> Names<'a> {
    /// The names in the node `root` and all that it holds.
    pub fn of(file: &Semantic<'a>, root: NodeId) -> Self {
        let (nodes, scoping) = (file.nodes(), file.scoping());
        let (span, top) = (nodes.kind(root).span(), nodes.get_node(root).scope_id());
        let is_inner = |scope| scoping.scope_is_descendant_of(scope, top);
        // A `var` in a loop or block counts as local, or two loops would be linked by their `i`.
        let is_local = |symbol: SymbolId| {
            let mut places = scoping.symbol_declarations(symbol).map(|id| nodes.get_node(id));
            is_inner(scoping.symbol_scope_id(symbol))
                || places.any(|it| span.contains_inclusive(it.span()) && is_inner(it.scope_id()))
        };
        let outer = |name: &IdentifierReference<'a>| {
            let symbol = scoping.get_reference(name.reference_id()).symbol_id();
            (!symbol.is_some_and(is_local)).then(|| name.name.as_str())
        };
        let outer_object = |object: &Expression<'a>| outer(object.get_identifier_reference()?);

        let mut names = Self::default();
        // Nodes are numbered in the order of the text, each before those that it holds.
        let from_root = nodes.iter().skip(root.index());
        for node in from_root.take_while(|node| span.contains_inclusive(node.span())) {
            let mut scopes = scoping.scope_ancestors(node.scope_id()).take_while(|&it| it != top);
            let runs_now = !scopes.any(|scope| scoping.scope_flags(scope).is_function());
            let runs_once = node.scope_id() == top && !nodes.kind(root).is_iteration_statement();
            match node.kind() {
                AstKind::BindingIdentifier(name) if !is_local(name.symbol_id()) => {
                    names.sets.insert(name.name.as_str());
                }
                AstKind::IdentifierReference(name) => {
                    let parent = nodes.parent_kind(node.id());
                    let assignment = parent.as_assignment_expression();
                    let assignment = assignment.filter(|it| it.left.span() == name.span);
                    if runs_once && assignment.is_some_and(|it| it.operator.is_assign()) {
                        names.sets.insert(name.name.as_str());
                    } else if let Some(name) = outer(name) {
                        let is_changed =
                            assignment.is_some() || parent.as_update_expression().is_some();
                        names.uses.insert(name);
                        names.uses_now.extend(runs_now.then_some(name));
                        names.changes.extend(is_changed.then_some(name));
                    }
                }
                AstKind::AssignmentExpression(assignment) => {
                    let member = assignment.left.as_member_expression();
                    names.changes.extend(member.and_then(|it| outer_object(it.object())));
                }
                AstKind::StaticMemberExpression(member) => match member.property.name.as_str() {
                    input if INPUTS.contains(&input) => names.uses.extend([input]),
                    "push" | "add" | "set" => names.changes.extend(outer_object(&member.object)),
                    _ => {}
                },
                AstKind::ImportMeta(_) => {
                    names.uses.insert("import.meta");
                    names.calls = true;
                }
                AstKind::CallExpression(call) if runs_now => {
                    names.calls = true;
                    names.needs_sibling |=
                        call.common_js_require().is_some_and(|path| path.value.starts_with('.'));
                }
                AstKind::NewExpression(_) => names.calls |= runs_now,
                _ => {}
            }
        }
        names
    }
}
