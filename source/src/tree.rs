//! The syntax tree of a Java or C++ file, by tree-sitter. The two grammars have different names
//! for the same things, and a [`Node`] answers for both.

use std::ops::Range;

use tree_sitter::Parser;

use crate::Language;
use crate::jvm::JAVA;

/// A larger file is not parsed. Real solutions have under a fifth of this.
const MOST_BYTES: usize = 100_000;

pub struct Tree<'a> {
    tree: tree_sitter::Tree,
    text: &'a str,
}

impl<'a> Tree<'a> {
    /// What does not parse, such as a loop that is a macro, becomes a node of the kind `ERROR`.
    pub fn parse(text: &'a str, language: &Language) -> Option<Self> {
        let grammar = match *language == JAVA {
            true => tree_sitter_java::LANGUAGE,
            false => tree_sitter_cpp::LANGUAGE,
        };
        let mut parser = Some(Parser::new()).filter(|_| text.len() <= MOST_BYTES)?;
        parser.set_language(&grammar.into()).ok()?;
        Some(Self { tree: parser.parse(text, None)?, text })
    }

    pub fn root(&self) -> Node<'_> {
        Node { node: self.tree.root_node(), file: self.text }
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    node: tree_sitter::Node<'a>,
    file: &'a str,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

/// `object.name(arguments)`, or the same with no object.
pub struct Call<'a> {
    pub object: Option<Node<'a>>,
    pub name: &'a str,
    pub arguments: Vec<Node<'a>>,
    /// The offset just after the opening bracket.
    pub opening: usize,
}

pub struct Function<'a> {
    /// Empty for a lambda that is not the value of a variable.
    pub name: &'a str,
    /// From the name to the end of the parameters.
    pub head: Range<usize>,
    pub parameters: Vec<Node<'a>>,
    /// The type as it is written, or `auto`. `None` for a constructor, a pointer or a reference.
    pub result: Option<&'a str>,
    pub body: Node<'a>,
}

impl<'a> Node<'a> {
    fn with(self, node: tree_sitter::Node<'a>) -> Self {
        Self { node, ..self }
    }

    pub fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn has_error(self) -> bool {
        self.node.has_error()
    }

    pub fn range(self) -> Range<usize> {
        self.node.byte_range()
    }

    pub fn text(self) -> &'a str {
        &self.file[self.range()]
    }

    pub fn parent(self) -> Option<Self> {
        Some(self.with(self.node.parent()?))
    }

    /// The nodes that it is in, the innermost first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn field(self, name: &str) -> Option<Self> {
        Some(self.with(self.node.child_by_field_name(name)?))
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        let cursor = &mut self.node.walk();
        self.node.children_by_field_name(name, cursor).map(|it| self.with(it)).collect()
    }

    /// Without comments, keywords and punctuation.
    pub fn children(self) -> Vec<Self> {
        let cursor = &mut self.node.walk();
        let children = self.node.named_children(cursor).map(|it| self.with(it));
        children.filter(|child| !child.kind().ends_with("comment")).collect()
    }

    /// It and all that is in it, in the order of the file.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children().into_iter().rev());
            Some(node)
        })
    }

    pub fn holds(self, kinds: &[&str]) -> bool {
        self.descendants().any(|node| node.is(kinds))
    }

    /// Whether it is declared with a word such as `static`.
    pub fn is_marked(self, words: &[&str]) -> bool {
        let marks = ["modifiers", "storage_class_specifier", "type_qualifier"];
        let marks = self.children().into_iter().filter(|child| child.is(&marks));
        marks.flat_map(|mark| mark.text().split_whitespace()).any(|word| words.contains(&word))
    }

    /// The expression inside any round brackets.
    pub fn bare(mut self) -> Self {
        while self.is(&["parenthesized_expression", "condition_clause"])
            && let [inner] = self.children()[..]
        {
            self = inner;
        }
        self
    }

    pub fn operator(self) -> &'a str {
        self.field("operator").map_or("", Self::text)
    }

    /// `seen` for `seen`, `this.seen`, `std::seen` and `seen[r][c]`.
    pub fn name(mut self) -> &'a str {
        let inner = |node: Self| node.field("field").or(node.field("name"));
        while let Some(next) = self.subscript().map(|(table, _)| table).or(inner(self)) {
            self = next;
        }
        self.text()
    }

    /// The table and the index of `table[index]`.
    pub fn subscript(self) -> Option<(Self, Self)> {
        match self.kind() {
            "array_access" => self.field("array").zip(self.field("index")),
            "subscript_expression" => {
                self.field("argument").zip(self.field("indices")?.children().pop())
            }
            _ => None,
        }
    }

    pub fn call(self) -> Option<Call<'a>> {
        let (object, name) = match self.kind() {
            "method_invocation" => (self.field("object"), self.field("name")?),
            "call_expression" => {
                let callee = self.field("function")?;
                (callee.field("argument").filter(|_| callee.is(&["field_expression"])), callee)
            }
            _ => return None,
        };
        let list = self.field("arguments")?;
        let opening = list.range().start + 1;
        Some(Call { object, name: name.name(), arguments: list.children(), opening })
    }

    pub fn function(self) -> Option<Function<'a>> {
        let declarator = self.field("declarator").unwrap_or(self);
        let signature = declarator.descendants().find(|it| it.field("parameters").is_some());
        let (name, result) = match self.kind() {
            "method_declaration" | "constructor_declaration" => {
                (self.field("name"), self.field("type").map(Self::text))
            }
            "function_definition" => {
                let result = self.field("type").filter(|_| signature == Some(declarator));
                (signature?.field("declarator"), result.map(Self::text))
            }
            "lambda_expression" => {
                let variable = self.parent().filter(|it| it.is(&["init_declarator"]));
                (variable.and_then(|it| it.field("declarator")), Some("auto"))
            }
            _ => return None,
        };
        // As in `auto walk() -> int`.
        let trailing =
            declarator.children().into_iter().find(|it| it.is(&["trailing_return_type"]));
        let result = trailing.map_or(result, |it| Some(it.text().trim_start_matches("->").trim()));
        let list = signature.and_then(|it| it.field("parameters"));
        Some(Function {
            name: name.map_or("", Self::name),
            head: name.unwrap_or(self).range().start..list.unwrap_or(self).range().end,
            parameters: list
                .into_iter()
                .flat_map(Self::children)
                .flat_map(Self::variables)
                .collect(),
            result,
            body: self.field("body")?,
        })
    }

    /// The names of the variables that a declaration, a parameter or a loop declares.
    pub fn variables(self) -> Vec<Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            let inner = match node.kind() {
                "identifier" | "field_identifier" => {
                    found.push(node);
                    continue;
                }
                "function_declarator" | "qualified_identifier" => continue,
                "reference_declarator" | "structured_binding_declarator" => node.children(),
                _ => [node.fields("declarator"), node.fields("name")].concat(),
            };
            waiting.extend(inner.into_iter().rev());
        }
        found
    }

    /// Its line, counted from 1.
    pub fn line(self) -> usize {
        self.node.start_position().row + 1
    }
}
