//! Tells a file that has no `solution`, without running it.

use oxc_ast::AstKind;
use oxc_semantic::{ScopeId, Semantic};

use super::samples::SOLUTION;

/// Names through which a file can define or export it without declaring it.
const BACK_DOORS: [&str; 5] = ["exports", "globalThis", "global", "eval", "Function"];

/// False only if running the file could not give a `solution`.
pub fn may_define_solution(file: &Semantic) -> bool {
    let scoping = file.scoping();
    let is_outer = |scope: ScopeId| {
        !scoping.scope_ancestors(scope).any(|it| scoping.scope_flags(it).is_function())
    };
    let is_telling = |name: &str| name == SOLUTION || BACK_DOORS.contains(&name);
    file.nodes().iter().any(|node| match node.kind() {
        AstKind::BindingIdentifier(name) => {
            name.name == SOLUTION && is_outer(scoping.symbol_scope_id(name.symbol_id()))
        }
        AstKind::IdentifierReference(name) if name.name == SOLUTION => {
            scoping.get_reference(name.reference_id()).is_write()
        }
        AstKind::IdentifierReference(name) => is_telling(&name.name),
        AstKind::StaticMemberExpression(member) => is_telling(&member.property.name),
        AstKind::StringLiteral(text) => is_telling(&text.value),
        AstKind::ThisExpression(_) => is_outer(node.scope_id()),
        AstKind::ExportDefaultDeclaration(_) => true,
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use crate::javascript::runnable;

    #[test]
    fn a_file_with_no_solution_has_nothing_to_run() {
        for text in [
            "for (;;);",
            "function solve() { const solution = 1; return solution; } // solution",
            "class Answer { solution(board) { return this.best; } }",
            "if (require.main === module) console.log(solution());",
        ] {
            assert_eq!(runnable(text), "", "{text}");
        }
    }

    #[test]
    fn any_way_of_defining_it_is_kept() {
        for text in [
            "const solution = (board) => 1;",
            "const { solution } = make();",
            "if (ready) { function solution(board) {} }",
            "try { var solution = make(); } catch {}",
            "(function () { solution = make(); })();",
            "[solution] = make();",
            "module.exports = (board) => 1;",
            "module['exports'] = { solution(board) {} };",
            "Object.assign(globalThis, make());",
            "Object.assign(this, make());",
            "eval(text);",
            "import { solve as solution } from 'solver';",
            "export default (board) => 1;",
        ] {
            assert_ne!(runnable(text), "", "{text}");
        }
    }
}
