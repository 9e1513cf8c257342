//! Which outer names a piece of JavaScript uses and sets, and whether running it calls anything.

use std::collections::BTreeSet;

use oxc_ast::AstKind;
use oxc_ast::ast::{AssignmentExpression, AssignmentTarget, Expression};
use oxc_ast_visit::{Visit, walk};

pub type Set<'a> = BTreeSet<&'a str>;

/// Properties that bring in input. They count as names, on whatever object they are found.
pub const INPUTS: [&str; 4] = ["stdin", "readFileSync", "argv", "import.meta"];
const MUTATORS: [&str; 3] = ["push", "add", "set"];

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
    /// The names in whatever `visit` walks.
    pub fn of(visit: impl FnOnce(&mut Finder<'a>)) -> Self {
        let mut finder = Finder::default();
        visit(&mut finder);
        finder.found.uses_now = &finder.found.uses_now & &finder.found.uses;
        finder.found
    }
}

#[derive(Default)]
pub struct Finder<'a> {
    found: Names<'a>,
    /// The open scopes, the innermost last: what each declares, and what is used in it.
    scopes: Vec<(Set<'a>, Set<'a>)>,
    /// Inside a function, code does not run yet.
    function_depth: usize,
}

impl<'a> Finder<'a> {
    fn declared(&mut self) -> &mut Set<'a> {
        self.scopes.last_mut().map_or(&mut self.found.sets, |scope| &mut scope.0)
    }

    fn used(&mut self) -> &mut Set<'a> {
        self.scopes.last_mut().map_or(&mut self.found.uses, |scope| &mut scope.1)
    }

    fn note_change(&mut self, name: Option<&'a str>) {
        let scopes = &self.scopes;
        self.found.changes.extend(name.filter(|name| !scopes.iter().any(|s| s.0.contains(name))));
    }
}

impl<'a> Visit<'a> for Finder<'a> {
    fn enter_node(&mut self, node: AstKind<'a>) {
        match node {
            AstKind::BindingIdentifier(name) => self.declared().extend([name.name.as_str()]),
            AstKind::IdentifierReference(name) => {
                self.used().insert(name.name.as_str());
                self.found.uses_now.extend((self.function_depth == 0).then(|| name.name.as_str()));
            }
            AstKind::Function(function) if function.is_declaration() => {
                self.declared().extend(function.name().map(|name| name.as_str()));
            }
            AstKind::StaticMemberExpression(member) => {
                let property = member.property.name.as_str();
                if INPUTS.contains(&property) {
                    self.used().insert(property);
                } else if MUTATORS.contains(&property) {
                    self.note_change(name_of(&member.object));
                }
            }
            AstKind::UpdateExpression(update) => {
                self.note_change(update.argument.get_identifier_name());
            }
            AstKind::ImportMeta(_) => {
                self.used().insert("import.meta");
                self.found.calls = true;
            }
            AstKind::CallExpression(call) if self.function_depth == 0 => {
                self.found.calls = true;
                self.found.needs_sibling |=
                    call.common_js_require().is_some_and(|path| path.value.starts_with('.'));
            }
            AstKind::NewExpression(_) if self.function_depth == 0 => self.found.calls = true,
            _ => {}
        }
        if is_scope(node) {
            self.scopes.push(Default::default());
        }
        self.function_depth += usize::from(node.is_function_like());
    }

    fn leave_node(&mut self, node: AstKind<'a>) {
        self.function_depth -= usize::from(node.is_function_like());
        if let Some((declared, used)) = self.scopes.pop_if(|_| is_scope(node)) {
            self.used().extend(used.difference(&declared));
        }
    }

    fn visit_assignment_expression(&mut self, assignment: &AssignmentExpression<'a>) {
        match &assignment.left {
            AssignmentTarget::AssignmentTargetIdentifier(target) => {
                let name = target.name.as_str();
                if assignment.operator.is_assign() && self.scopes.is_empty() {
                    self.found.sets.insert(name);
                    return self.visit_expression(&assignment.right);
                }
                self.note_change(Some(name));
            }
            target => {
                self.note_change(target.as_member_expression().and_then(|it| name_of(it.object())));
            }
        }
        walk::walk_assignment_expression(self, assignment);
    }
}

fn is_scope(node: AstKind) -> bool {
    node.is_function_like()
        || node.is_iteration_statement()
        || matches!(node, AstKind::BlockStatement(_) | AstKind::CatchClause(_))
}

pub fn name_of<'a>(expression: &Expression<'a>) -> Option<&'a str> {
    expression.get_identifier_reference().map(|name| name.name.as_str())
}
