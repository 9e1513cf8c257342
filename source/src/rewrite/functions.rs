//! The hooks at the start and the end of a function, and the fields of a C++ class.

use fewest_judge::SiteKind::{self, Part, Return};

use super::Rewriter;
use crate::tree::{Function, Node};

/// A container calls these many times for one item.
const COMPARISONS: [&str; 4] = ["compare", "compareTo", "equals", "hashCode"];
const DECLARATIONS: [&str; 2] = ["declaration", "field_declaration"];

impl Function<'_> {
    pub fn is_comparison(&self) -> bool {
        COMPARISONS.contains(&self.name) || self.name.starts_with("operator")
    }
}

impl<'a> Rewriter<'a> {
    pub(super) fn enter(&mut self, node: Node<'a>, function: &Function<'a>) {
        let &Function { name, body, .. } = function;
        let outer = self.function.map_or("", |(name, _)| name);
        // Inside a function this is a macro, such as `FOR(i, 4) { }`.
        if self.function.is_some() && node.is(&["function_definition"]) {
            return;
        }
        // Java returns a constant as one of these, but not the result of a hook.
        let is_narrow = |result: &&str| self.is_java && ["byte", "short", "char"].contains(result);
        let result = function.result.filter(|result| !name.is_empty() && !is_narrow(result));
        self.function = Some((if name.is_empty() { outer } else { name }, result));
        let Some(result) = result else { return };
        self.peeked.clear();
        let site = self.site(SiteKind::Function, function.head.clone());
        let start = self.hook("function", site, &function.parameters);
        let tables = [function.parameters.clone(), self.tables_in_scope(node)].concat();
        let boards = self.hook("boards", 0, &tables);
        let site = self.site(Return, body.children().pop().unwrap_or(body).range());
        let end = match result {
            // Where C++ would return anything, a run must repeat.
            "int" | "bool" if !self.is_java => format!("return{}result({site},0);", self.prefix),
            _ if self.is_java && result != "void" => String::new(),
            _ => self.hook("log", site, &[]) + ";",
        };
        // After `if (true)`, Java does not mind that the end cannot be reached.
        let guard = if self.is_java && result == "void" { "if(true)" } else { "" };
        let before = format!("{{if({start}){boards};{guard}");
        self.edits.surround(body.range(), before, &format!("{end}}}"));
    }

    /// The tables that are declared outside `function`, and that it can use.
    fn tables_in_scope(&self, function: Node<'a>) -> Vec<Node<'a>> {
        let captures_all =
            function.field("captures").is_some_and(|it| it.holds(&["lambda_default_capture"]));
        let is_usable = |declaration: &Node| {
            let is_above = declaration.range().end <= function.range().start;
            let is_global = declaration.parent().is_some_and(|it| it.parent().is_none());
            let is_own =
                declaration.parent() == function.parent() && !function.is_marked(&["static"]);
            match declaration.kind() {
                "field_declaration" => is_own || declaration.is_marked(&["static"]),
                _ => is_above && (is_global || captures_all),
            }
        };
        let declarations = function.ancestors().flat_map(Node::children);
        let usable = declarations.filter(|it| it.is(&DECLARATIONS) && is_usable(it));
        usable.flat_map(Node::variables).filter(|it| self.indexed.contains(it.text())).collect()
    }

    pub(super) fn leave(&mut self, statement: Node) -> Option<()> {
        let result = self.function?.1?;
        let site = self.site(Return, statement.range());
        let Some(value) = statement.children().pop().filter(|_| result != "void") else {
            let hook = self.hook("log", site, &[]);
            self.edits.surround(statement.range(), format!("{{{hook};"), "}");
            return Some(());
        };
        let is_deduced = self.is_java || result.contains("auto");
        let of_type = if is_deduced { String::new() } else { format!("<{result}>") };
        self.wrap(value, &format!("result{of_type}({site},"));
        if ["==", "!=", "<", "<=", ">", ">="].contains(&value.bare().operator()) {
            self.test(Part, value);
        }
        Some(())
    }

    /// C++ cannot list the fields of a class by itself.
    pub(super) fn list_fields(&mut self, class: Node) {
        let Some(body) = class.field("body") else { return };
        let is_field = |it: &Node| it.is(&["field_declaration"]) && !it.is_marked(&["static"]);
        let fields = body.children().into_iter().filter(is_field).flat_map(Node::variables);
        let names = Vec::from_iter(fields.map(Node::text)).join(",");
        let member = format!(" public: void fewest_fields() const {{ fewest_add_all({names}); }}");
        let end = body.range().end - 1;
        self.edits.replace(end..end, member);
    }
}
