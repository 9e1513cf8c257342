//! Rewrites a Java or C++ solution so that it calls the hooks of `Recorder.java` or `hooks.h`.
//! [`recording`](crate::recording) lists the sites.
//!
//! No types are known here, so what a call does is told from its name. A wrong guess makes a file
//! that does not compile, or an event that the judge has no use for.

mod calls;
mod edits;
mod functions;

use std::collections::HashSet;
use std::ops::Range;

use fewest_judge::Site;
use fewest_judge::SiteKind::{self, Loop, Part, Read, Take, Test, Write};

use self::edits::Edits;
use crate::Language;
use crate::jvm::JAVA;
use crate::tree::{Call, Node, Tree};

/// Code that is nested deeper gets no hooks, and so cannot overflow the stack.
const MOST_DEPTH: usize = 200;
const BLOCKS: [&str; 2] = ["block", "compound_statement"];
/// What does not parse, and what must stay a constant.
const LEFT_ALONE: [&str; 6] = [
    "ERROR",
    "template_argument_list",
    "static_assert_declaration",
    "array_declarator",
    "enumerator",
    "switch_label",
];

/// The solution with its hooks, and the table of its sites.
pub fn rewrite(text: &str, language: &Language) -> Option<(String, Vec<Site>)> {
    let tree = Tree::parse(text, language)?;
    let root = tree.root();
    let tables = Vec::from_iter(root.descendants().filter(|it| it.subscript().is_some()));
    let functions = root.descendants().filter(|it| !it.is_marked(&["constexpr"]));
    let functions = functions.filter_map(Node::function).filter(|it| it.result.is_some());
    let is_java = *language == JAVA;
    let mut rewriter = Rewriter {
        edits: Edits::new(text),
        is_java,
        prefix: if is_java { " Recorder." } else { " fewest_" },
        own_functions: functions.map(|it| it.name).collect(),
        indexed: tables.iter().map(|it| it.name()).collect(),
        written: tables.iter().filter(|&&it| is_written(it)).map(|it| it.name()).collect(),
        function: None,
        peeked: HashSet::new(),
    };
    if is_java {
        let first = root.children().into_iter().find(|it| !it.is(&["package_declaration"]))?;
        rewriter.edits.surround(first.range(), "import fewest.Recorder;".into(), "");
    }
    rewriter.visit(root, 0);
    Some((rewriter.edits.apply()?, rewriter.edits.sites))
}

struct Rewriter<'a> {
    edits: Edits<'a>,
    is_java: bool,
    /// What stands before the name of a hook.
    prefix: &'static str,
    /// The names of those whose calls are logged.
    own_functions: HashSet<&'a str>,
    /// The names of the tables that are indexed anywhere, and of those that are written to.
    indexed: HashSet<&'a str>,
    written: HashSet<&'a str>,
    /// The innermost named function, and the type that it returns if its returns are logged here.
    function: Option<(&'a str, Option<&'a str>)>,
    /// The queues whose first item has been looked at, since they last lost one.
    peeked: HashSet<&'a str>,
}

impl<'a> Rewriter<'a> {
    fn visit(&mut self, node: Node<'a>, depth: usize) {
        if depth > MOST_DEPTH || node.is(&LEFT_ALONE) || self.is_constant(node) {
            return;
        }
        let outer = self.function;
        if let Some(function) = node.function() {
            if function.is_comparison() {
                return;
            }
            self.enter(node, &function);
        } else if node.is(&["struct_specifier", "class_specifier"]) {
            self.list_fields(node);
            self.function = None;
        } else if self.function.is_some() {
            self.add_hooks(node);
        }
        node.children().into_iter().for_each(|child| self.visit(child, depth + 1));
        self.function = outer;
    }

    /// With a hook in it, it would not be one.
    fn is_constant(&self, node: Node) -> bool {
        let varies = |it: Node| {
            let is_own =
                |call: Call| call.object.is_some() || self.own_functions.contains(call.name);
            it.subscript().is_some() || it.call().is_some_and(is_own)
        };
        match node.kind() {
            "if_statement" => node.text()["if".len()..].trim_start().starts_with("constexpr"),
            "declaration" | "local_variable_declaration" if node.is_marked(&["const", "final"]) => {
                !node.descendants().any(varies)
            }
            _ => node.is_marked(&["constexpr"]),
        }
    }

    /// `None` if the node lacks a part that would get one.
    fn add_hooks(&mut self, node: Node<'a>) -> Option<()> {
        match node.kind() {
            "if_statement" | "ternary_expression" | "conditional_expression" => {
                self.test(Test, node.field("condition")?);
            }
            "while_statement" | "for_statement" | "do_statement" => {
                self.log_turns(node, &[])?;
                self.test(Test, node.field("condition")?);
            }
            "enhanced_for_statement" | "for_range_loop" => {
                self.log_turns(node, &node.variables())?
            }
            "binary_expression" if is_logical(node) => {
                let sides = node.children().into_iter().filter(|side| !is_logical(side.bare()));
                sides.for_each(|side| self.test(Part, side));
            }
            "return_statement" => self.leave(node)?,
            "array_access" | "subscript_expression" => self.index(node)?,
            _ => self.call(node, &node.call()?)?,
        }
        Some(())
    }

    fn site(&mut self, kind: SiteKind, span: Range<usize>) -> usize {
        self.edits.site(kind, span, self.function.map_or("", |(name, _)| name))
    }

    /// Passes `value` through a hook. The `lead` is the hook's name and its other arguments.
    fn wrap(&mut self, value: Node, lead: &str) {
        // A list in braces must not be put in round brackets, and `a, b` must.
        let [open, close] = if value.is(&["comma_expression"]) { ["(", "))"] } else { ["", ")"] };
        self.edits.surround(value.range(), format!("{}{lead}{open}", self.prefix), close);
    }

    /// A call of the hook with this `name`, on some variables.
    fn hook(&self, name: &str, site: usize, variables: &[Node]) -> String {
        // Without the cast, Java would take one array for all the arguments.
        let comma = if self.is_java { ",(Object)" } else { "," };
        let values = String::from_iter(variables.iter().flat_map(|it| [comma, it.text()]));
        format!("{}{name}({site}{values})", self.prefix)
    }

    fn test(&mut self, kind: SiteKind, condition: Node) {
        let condition = condition.bare();
        // Java's compiler follows such conditions, to tell what is reached and what has a value.
        let is_followed = condition.holds(&["assignment_expression", "instanceof_expression"])
            || !condition.holds(&["identifier"]);
        let declares = condition.is(&["declaration", "condition_clause"]);
        if !(self.is_java && is_followed || declares || condition.has_error()) {
            let site = self.site(kind, condition.range());
            let before = format!("{}test({site},!!(", self.prefix);
            self.edits.surround(condition.range(), before, "))");
        }
    }

    /// A loop over a container takes its `variables` from it.
    fn log_turns(&mut self, node: Node, variables: &[Node]) -> Option<()> {
        // A body that is a macro may end later than it seems to.
        let body = node.field("body").filter(|it| it.is(&BLOCKS) || !it.has_error())?;
        let mut hooks = String::new();
        if let Some(items) = node.field("value").or(node.field("right")) {
            let site = self.site(Take, items.range());
            hooks = self.hook("each", site, variables) + ";";
        }
        let site = self.site(Loop, node.range().start..body.range().start);
        self.edits.surround(
            body.range(),
            format!("{{{hooks}{};", self.hook("log", site, &[])),
            "}",
        );
        Some(())
    }

    /// The whole of `table[a][b]` is one read or write.
    fn index(&mut self, node: Node<'a>) -> Option<()> {
        let chain = std::iter::successors(node.subscript(), |(table, _)| table.subscript());
        let chain = Vec::from_iter(chain);
        let is_whole = node.parent()?.subscript().is_none_or(|(table, _)| table != node);
        let (table, last) = *chain.first().filter(|_| is_whole && !node.has_error())?;
        if chain.len() == 1 && self.queue_by_index(node, last).is_some() {
            return Some(());
        } else if chain.len() == 1 && !self.written.contains(node.name()) {
            return None;
        }
        let (kind, hook) = if is_written(node) { (Write, "write") } else { (Read, "read") };
        let lead = format!("{hook}({},{},", self.site(kind, node.range()), chain.len());
        if kind == Read && !self.is_java {
            self.wrap(node, &lead);
        } else {
            self.wrap(last, &lead);
        }
        // Passed through a hook, a value of Java would be boxed. So the hook reads it itself.
        if kind == Read && self.is_java {
            self.wrap(table, "table(");
        }
        for (table, index) in chain {
            self.wrap_item(index, "key(", ("Key", table));
        }
        Some(())
    }

    /// Like `wrap`. In C++ a list in braces has no type, and gets that of the container's parts.
    fn wrap_item(&mut self, item: Node, lead: &str, (part, container): (&str, Node)) {
        self.wrap(item, lead);
        if item.is(&["initializer_list"]) {
            self.edits.surround(item.range(), part_type(part, container), "");
        }
    }
}

/// The type of a C++ container's `Item` or `Key`.
fn part_type(part: &str, container: Node) -> String {
    format!("fewest_{part}<decltype({})>", container.text())
}

fn is_logical(node: Node) -> bool {
    node.is(&["binary_expression"]) && ["&&", "||", "and", "or"].contains(&node.operator())
}

fn is_written(node: Node) -> bool {
    node.parent().is_some_and(|parent| {
        parent.is(&["update_expression"])
            || parent.is(&["assignment_expression"]) && parent.field("left") == Some(node)
    })
}
