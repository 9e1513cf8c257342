//! The hooks at calls: of containers, of `min` and `sort`, and of the solution's own functions.

use fewest_judge::SiteKind::{self, Choice, Look, Put, Scan, Take, Write};

use super::{Rewriter, is_written, part_type};
use crate::tree::{Call, Node};

/// Names that are the same but for these endings do the same, as `add` and `addLast` do.
const ENDS: [&str; 4] = ["First", "Last", "_front", "_back"];
const PUTS: [&str; 4] = ["add", "offer", "push", "insert"];
const PEEKS: [&str; 6] = ["peek", "element", "get", "front", "back", "top"];
const TAKES: [&str; 3] = ["poll", "pop", "remove"];
const LOOKS: [&str; 6] = ["contains", "indexOf", "containsKey", "getOrDefault", "count", "find"];
const SCANS: [&str; 5] = ["find", "find_if", "count", "any_of", "none_of"];
/// These have no type until they are passed, or have one that a hook would change.
const UNTYPED: [&str; 4] = ["lambda_expression", "method_reference", "null_literal", "null"];

impl<'a> Rewriter<'a> {
    pub(super) fn call(&mut self, node: Node<'a>, call: &Call<'a>) -> Option<()> {
        let &Call { object, name, ref arguments, .. } = call;
        if node.has_error() {
            return None;
        } else if let Some(container) = object.filter(|it| !is_class(*it))
            && self.container(node, container, call).is_some()
        {
            return Some(());
        }
        let is_free = object.is_none_or(is_class) && !self.own_functions.contains(name);
        let is_typed = !arguments.iter().any(|it| it.is(&["initializer_list"]));
        if name == "min" && is_free && is_typed && arguments.len() == 2 {
            let site = self.site(Choice, node.range());
            let hook = format!("{}least({site},", self.prefix);
            self.edits.replace(node.range().start..call.opening, hook);
        } else if name.ends_with("sort") && !self.own_functions.contains(name) {
            self.sort(node, call)?;
        } else if is_free && SCANS.contains(&name) {
            let list = arguments.first()?.call().filter(|it| it.name == "begin")?.object?;
            self.wrap_at(Scan, "scan", list, node);
            self.wrap_at(Look, "look", *arguments.last().filter(|it| !it.is(&UNTYPED))?, node);
        } else if self.own_functions.contains(name) {
            self.own_call(node, arguments)?;
        }
        Some(())
    }

    /// Passes `value` through the hook of a new site, which spans `at`.
    fn wrap_at(&mut self, kind: SiteKind, hook: &str, value: Node, at: Node) {
        let site = self.site(kind, at.range());
        self.wrap(value, &format!("{hook}({site},"));
    }

    /// `None` if no container has such a method.
    fn container(&mut self, node: Node<'a>, container: Node<'a>, call: &Call<'a>) -> Option<()> {
        let name = ENDS.iter().find_map(|end| call.name.strip_suffix(end)).unwrap_or(call.name);
        let is_used = !node.parent()?.is(&["expression_statement"]);
        let (kind, hook, item) = match call.arguments[..] {
            // `q.front().r` and `q.front().c` are one take.
            [] if PEEKS.contains(&name) || TAKES.contains(&name) => {
                let is_new = match PEEKS.contains(&name) {
                    true => self.peeked.insert(container.text()),
                    false => !self.peeked.remove(container.text()) && self.is_java,
                };
                return (is_new && is_used).then(|| self.wrap_at(Take, "queue", node, node));
            }
            [index]
                if name == "remove" && index.text() == "0" && is_used
                    || name == "get" && is_state(node) =>
            {
                self.wrap_at(Take, "queue", node, node);
                return Some(());
            }
            [first, ..]
                if name == "emplace" && first.call().is_none_or(|it| it.name != "begin") =>
            {
                let (site, item) = (self.site(Put, node.range()), part_type("Item", container));
                let before = format!("{}queue({site},{item}(", self.prefix);
                self.edits.surround(call.opening..node.range().end - 1, before, "))");
                return Some(());
            }
            [item] if PUTS.contains(&name) => (Put, "queue", item),
            [key, _] if name == "put" => (Write, "look", key),
            [key] | [key, _] if LOOKS.contains(&name) => (Look, "look", key),
            _ => return None,
        };
        let site =
            Some(node).filter(|_| !item.is(&UNTYPED)).map(|it| self.site(kind, it.range()))?;
        if kind == Look && self.is_java {
            self.wrap_at(Scan, "scan", container, node);
        }
        let part = if kind == Put { "Item" } else { "Key" };
        self.wrap_item(item, &format!("{hook}({site},"), (part, container));
        Some(())
    }

    /// `queue[tail++] = state` puts, and `Pose pose = queue[head]` takes.
    pub(super) fn queue_by_index(&mut self, node: Node, index: Node) -> Option<()> {
        let parent = node.parent()?;
        if is_written(node) && index.is(&["update_expression"]) && parent.operator() == "=" {
            self.wrap_at(Put, "queue", parent, parent);
        } else {
            is_state(node).then(|| self.wrap_at(Take, "queue", node, node))?;
        }
        Some(())
    }

    /// The hook comes after the statement, and is given the list, or its two ends, once more.
    fn sort(&mut self, node: Node, call: &Call) -> Option<()> {
        let statement = node.parent().filter(|it| it.is(&["expression_statement"]))?;
        let list = match call.object.filter(|it| !is_class(*it)) {
            Some(list) => self.is_java.then(|| vec![list])?,
            None => call.arguments.get(..if self.is_java { 1 } else { 2 })?.into(),
        };
        let site = self.site(Choice, node.range());
        let after = self.hook("sorted", site, &list) + ";}";
        self.edits.surround(statement.range(), "{".into(), &after);
        Some(())
    }

    /// The hook is on the argument that is worked out last. For GCC that is the first.
    fn own_call(&mut self, node: Node, arguments: &[Node]) -> Option<()> {
        let mut values = arguments.to_vec();
        while let Some(at) = values.iter().position(|it| it.is(&["initializer_list"])) {
            values.splice(at..=at, values[at].children());
        }
        values.retain(|it| !it.is(&UNTYPED) && !it.kind().ends_with("literal"));
        let (last, site) = (values.pop()?, self.site(SiteKind::Call, node.range()));
        let first = values.first().copied().filter(|_| !self.is_java);
        first.into_iter().chain([last]).for_each(|it| self.wrap(it, &format!("argument({site},")));
        Some(())
    }
}

/// One of Java's classes, whose methods have no object.
fn is_class(object: Node) -> bool {
    ["Math", "Integer", "Long", "Arrays", "Collections", "super"].contains(&object.name())
}

/// Whether it is the first value of a variable that is more than a number.
fn is_state(node: Node) -> bool {
    let declarator = node.parent().filter(|it| it.field("value") == Some(node));
    let kind = declarator.and_then(|it| it.parent()?.field("type"));
    kind.is_some_and(|it| !it.is(&["primitive_type", "integral_type", "boolean_type"]))
}
