//! Blanks the statements with which a file tries its own solution out.
//!
//! A top-level statement goes if it
//! - calls something and mentions a driver: `solution`, a source of input, or a name that leads
//!   to one, such as `main`;
//! - uses a variable that a blanked statement would have set; or
//! - only prints, asserts or exits.
//!
//! All else is set-up, and stays. So does the set-up with which a `main()` begins. What follows
//! a sample may depend on it in other ways, so there an exception only ends its own statement.

use std::collections::BTreeMap;

use oxc_ast::ast::Statement;
use oxc_semantic::Semantic;
use oxc_span::{GetSpan, Span};

use super::edits::Edits;
use super::names::{INPUTS, Names, Set};
use super::statements::{called_function, is_output, parts};

pub const SOLUTION: &str = "solution";

struct Samples<'a, 'b> {
    file: &'b Semantic<'a>,
    /// The file's own names that `solution` reaches.
    needed: Set<'a>,
    drivers: Set<'a>,
    /// What blanked statements would have set.
    unset: Set<'a>,
    seen_one: bool,
    edits: &'b mut Edits,
}

pub fn blank(file: &Semantic, edits: &mut Edits) {
    let body = &file.nodes().program().body;
    let parts: Vec<Names> =
        body.iter().flat_map(|it| parts(file, it)).map(|(_, names)| names).collect();
    let needed = needed_by_solution(&parts);
    let drivers = drivers(&parts, &needed);
    Samples { file, needed, drivers, unset: Set::new(), seen_one: false, edits }.blank_among(body);
}

/// Goes through definitions and each variable's first value, for a later one may be a sample's.
fn needed_by_solution<'a>(parts: &[Names<'a>]) -> Set<'a> {
    let mut sources: BTreeMap<&str, Set> = BTreeMap::new();
    for part in parts {
        for &name in &part.sets {
            if !part.calls || name == SOLUTION || !sources.contains_key(name) {
                sources.entry(name).or_default().extend(&part.uses);
            }
        }
    }
    let (mut needed, mut pending) = (Set::new(), vec![SOLUTION]);
    while let Some(name) = pending.pop() {
        let is_own = sources.contains_key(name) || parts.iter().any(|it| it.changes.contains(name));
        if is_own && needed.insert(name) {
            pending.extend(sources.get(name).into_iter().flatten());
        }
    }
    needed
}

fn drivers<'a>(parts: &[Names<'a>], needed: &Set<'a>) -> Set<'a> {
    let mut drivers: Set = INPUTS.into_iter().chain([SOLUTION]).collect();
    loop {
        let known = drivers.len();
        for part in parts.iter().filter(|part| !part.calls) {
            let leads = !part.uses.is_disjoint(&drivers);
            // A `solution2` is another attempt, whose samples are no set-up either.
            let spare = part.sets.difference(needed);
            drivers.extend(spare.filter(|name| leads || name.starts_with(SOLUTION)));
        }
        if drivers.len() == known {
            return drivers;
        }
    }
}

impl<'a> Samples<'a, '_> {
    fn blank_among(&mut self, statements: &[Statement<'a>]) {
        for statement in statements {
            match statement {
                Statement::BlockStatement(block) => self.blank_among(&block.body),
                Statement::IfStatement(choice)
                    if !self.is_sample(&Names::of(self.file, choice.test.node_id())) =>
                {
                    if self.seen_one {
                        self.edits.forgive(choice.span);
                    }
                    self.blank_among(std::slice::from_ref(&choice.consequent));
                    self.blank_among(choice.alternate.as_slice());
                }
                Statement::TryStatement(attempt) => {
                    self.blank_among(&attempt.block.body);
                    self.blank_among(attempt.finalizer.as_ref().map_or(&[], |block| &block.body));
                }
                Statement::ImportDeclaration(import) if import.source.value.starts_with('.') => {
                    let names = Names::of(self.file, statement.node_id());
                    if names.sets.is_disjoint(&self.needed) {
                        self.remove(statement, import.span, &names);
                    }
                }
                _ => self.blank_parts(statement),
            }
        }
    }

    fn blank_parts(&mut self, statement: &Statement<'a>) {
        for (span, names) in parts(self.file, statement) {
            if !is_output(statement) && !self.is_sample(&names) {
                self.unset = &self.unset - &names.sets;
                let declares = statement.is_declaration() || statement.is_module_declaration();
                if self.seen_one && !declares {
                    self.edits.forgive(span);
                }
            } else if let Some(first_sample) = self.end_of_set_up_in_wrapper(statement) {
                self.edits.replace(Span::empty(first_sample.start), ";return;");
            } else {
                self.remove(statement, span, &names);
            }
        }
    }

    fn remove(&mut self, statement: &Statement, part: Span, names: &Names<'a>) {
        self.seen_one |= self.is_sample(names);
        self.unset.extend(names.sets.iter().chain(names.changes.difference(&self.needed)));
        match statement {
            // An empty pattern declares nothing.
            Statement::VariableDeclaration(_) => self.edits.replace(part, "{}=0"),
            _ => self.edits.blank(part),
        }
    }

    fn is_sample(&self, names: &Names) -> bool {
        // A function that is only being defined may find its variables set by the time it runs.
        let is_spare_call = names.calls && names.sets.is_disjoint(&self.needed);
        let reads = if is_spare_call { &names.uses } else { &names.uses_now };
        !names.sets.contains(SOLUTION)
            && (!reads.is_disjoint(&self.unset)
                || (names.calls && !names.uses.is_disjoint(&self.drivers))
                || (is_spare_call && names.needs_sibling))
    }

    /// For a call such as `main()`: the function's first sample, if set-up comes before it.
    fn end_of_set_up_in_wrapper(&self, statement: &Statement) -> Option<Span> {
        let wrapper = called_function(self.file, statement, &self.needed)?;
        let (mut locals, mut sets_up) = (Set::new(), false);
        for statement in &wrapper.statements {
            let names = Names::of(self.file, statement.node_id());
            if self.is_sample(&names) {
                return sets_up.then(|| statement.span());
            } else if statement.is_declaration() {
                locals.extend(&names.sets);
            }
            sets_up |= !(&(&names.uses | &names.sets) - &locals).is_disjoint(&self.needed);
        }
        None
    }
}
