//! Tells whether a build with `checked.h` aborted at a bad index.

/// What `harness.cpp` prints for a built-in array.
const ARRAY_MESSAGE: &str = "fewest: index outside an array";
/// The libraries check other things too, such as a null `unique_ptr`.
const LIBRARY_MESSAGES: [&str; 9] = [
    // libstdc++ prints the condition.
    "__n < this->size()",
    "__pos <= size()",
    "!this->empty()",
    "!empty()",
    // libc++ prints a sentence.
    "index out of bounds",
    "out-of-bounds access",
    "on an empty",
    "on empty",
    "string is empty",
];

pub fn reports_bad_index(prints: &str) -> bool {
    prints.lines().any(|line| {
        // A library's message begins with its header's path, unlike the solution's own `assert`.
        let from_library = line.contains("/c++/");
        line.ends_with(ARRAY_MESSAGE)
            || (from_library && LIBRARY_MESSAGES.iter().any(|message| line.contains(message)))
    })
}

/// Whether `code` may index only to get a pointer: `&a[n]`, or the rows in `fill(a[0], a[n], 0)`.
pub fn may_take_end_pointer(code: &str) -> bool {
    let code: String = code.replace("return", "=").split_whitespace().collect();
    let is_name = |symbol: char| symbol.is_alphanumeric() || "_.:".contains(symbol);
    let takes_address = code.match_indices('&').any(|(at, _)| {
        let is_binary = code[..at].ends_with(|it| is_name(it) || ")]&".contains(it));
        let operand = code[at + 1..].trim_start_matches(['(', '*']);
        let after_name = operand.trim_start_matches(|it| is_name(it) || ")->".contains(it));
        !is_binary && after_name.len() < operand.len() && after_name.starts_with('[')
    });
    let spans_rows = code.match_indices("[0],").any(|(at, first)| {
        let name = code[..at].rsplit(|it| !is_name(it)).next().unwrap_or_default();
        let second = code[at + first.len()..].strip_prefix(name);
        // `(p[0], p[1])` is a point.
        second.is_some_and(|it| it.starts_with('[') && !it.starts_with("[1]"))
    });
    takes_address || spans_rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_check_of_an_index_or_of_emptiness_counts() {
        let header = "/usr/include/c++/12/bits/stl_vector.h:1123: operator[]";
        for prints in [
            &format!("7\n{header}: Assertion '__n < this->size()' failed.\n8"),
            "/usr/include/c++/v1/vector:9: assertion failed: vector[] index out of bounds",
            "/usr/include/c++/v1/vector: front() called on an empty vector",
            "no newline fewest: index outside an array\n",
        ] {
            assert!(reports_bad_index(prints), "{prints}");
        }
        for prints in [
            &format!("{header}: Assertion 'get() != pointer()' failed."),
            "checked: ./solution.cpp:3: int f(): Assertion `!empty()' failed.",
            "  what():  index out of bounds",
        ] {
            assert!(!reports_bad_index(prints), "{prints}");
        }
    }

    #[test]
    fn an_address_is_told_from_a_read() {
        for code in [
            "sort(&v[0], &v[n]);",
            "int* end = & this->rows[r][n];",
            "return &(v[n]);",
            "fill(dist[0], dist[N], -1);",
        ] {
            assert!(may_take_end_pointer(code), "{code}");
        }
        for code in [
            "if (x < n && b[x][y] == 0)",
            "if (mask & bits[i] || f(x) & bits[j])",
            "int& best = dist[x][y];",
            "auto& [x, y] = v[i];",
            "auto f = [&](int i) { return v[i]; };",
            "go(p[0], p[1], seen[x][y]);",
        ] {
            assert!(!may_take_end_pointer(code), "{code}");
        }
    }
}
