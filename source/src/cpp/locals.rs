//! Finds the local variables that are declared without a value, so that the checked build can
//! choose one for them.

use fewest_judge::Place;

use super::CPP;
use crate::tree::{Node, Tree};

pub struct Local {
    pub name: String,
    pub place: Place,
}

/// `text` with the `FEWEST_FILL` of `checked.h` after each such variable, and those variables.
pub fn with_fills(text: &str) -> (String, Vec<Local>) {
    let (mut filled, mut locals, mut copied) = (String::new(), Vec::new(), 0);
    let tree = Tree::parse(text, &CPP);
    for declarator in tree.iter().flat_map(|it| it.root().descendants()).filter(lacks_value) {
        let mut functions = declarator.ancestors().filter_map(Node::function);
        let Some((function, name)) = functions.next().zip(declarator.variables().pop()) else {
            continue;
        };
        // A lambda with no name goes by that of its function.
        let function = Some(function).filter(|it| !it.name.is_empty()).or(functions.last());
        let place = Place::new(name.line(), function.map_or("", |it| it.name));
        let end = declarator.range().end;
        filled += &format!("{} FEWEST_FILL({}, {})", &text[copied..end], locals.len(), name.text());
        copied = end;
        locals.push(Local { name: name.text().into(), place });
    }
    (filled + &text[copied..], locals)
}

fn lacks_value(declarator: &Node) -> bool {
    let is_declaration = |it: &Node| it.is(&["declaration"]) && !it.has_error();
    declarator.is(&["identifier", "array_declarator", "pointer_declarator"])
        && declarator.parent().filter(is_declaration).is_some_and(|declaration| {
            // Of the library's common classes, only `array` leaves its contents unset.
            let sets_itself = declaration.field("type").is_some_and(|kind| {
                kind.name() == "string" || kind.text().contains('<') && kind.name() != "array"
            });
            !sets_itself && !declaration.is_marked(&["static", "extern", "thread_local"])
        })
}

#[cfg(test)]
mod tests {
    use super::with_fills;

    fn found(text: &str) -> String {
        let locals = with_fills(text).1.into_iter();
        let show = |it: super::Local| {
            format!("{}:{}:{}", it.place.function.unwrap_or_default(), it.place.line, it.name)
        };
        Vec::from_iter(locals.map(show)).join(" ")
    }

    #[test]
    fn locals_without_a_value_are_found() {
        let text = "#define OPEN \\\n int no;\nint f() { unsigned long a, b = g(1, x), *c[N][2];
            for (std::size_t i; i < n; i++) [&] { std::array<array<int, 2>, 2> p; }; }
            struct S { bool ok() const { int d[] = {1, 2}, e; } };";
        assert_eq!(found(text), "f:3:a f:3:c f:4:i f:4:p ok:5:e");
        assert_eq!(
            with_fills("void f() { int a[2]; }").0,
            "void f() { int a[2] FEWEST_FILL(0, a); }"
        );
    }

    #[test]
    fn nothing_else_is() {
        for text in [
            "int global; namespace n { int a; } struct S : T { int member; };",
            "void f() { struct S { int member; }; static int a; typedef int b; return c[0]; }",
            "void f() { int a = 0, b(1), c{}; cin >> d; e[0], g; h::i; goto end; }",
            "void f() { queue<array<int, 2>> q; auto t = tuple<int, int, int>(); }",
            "void f() { for (int a : b) c, d; g({a * b, c}); }",
            "void f() { int a",
        ] {
            assert_eq!(found(text), "", "{text}");
        }
    }
}
