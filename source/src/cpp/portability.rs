//! Rewrites a file so that it means here what it means on the site. Every line keeps its number.
//!
//! `long` has 64 bits on the site and 32 on Windows, where no compiler flag changes that. The
//! headers of libc++ declare more names than the site's, such as `visit` and `y1`.

/// Names that stand for a `long`, and those that stand for a `long long` in the same way.
const WIDER: [(&str, &str); 17] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("to_ulong", "to_ullong"),
    ("__LONG_MAX__", "__LONG_LONG_MAX__"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_ffsl", "__builtin_ffsll"),
    ("__builtin_parityl", "__builtin_parityll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

/// `text` with `long long` for each `long`, and `1LL` for `1L`.
pub fn with_wide_long(text: &str) -> String {
    let tokens = tokens(text);
    let mut wide = String::new();
    for (at, &token) in tokens.iter().enumerate() {
        // The words of a type may come in any order, as in `long unsigned long`.
        let in_type = |word: &&&str| {
            [" ", "\t", "long", "double", "int", "signed", "unsigned", "const"].contains(word)
        };
        let before = tokens[..at].iter().rev().take_while(in_type);
        let mut others = before.chain(tokens[at + 1..].iter().take_while(in_type));
        wide += WIDER.iter().find(|(name, _)| *name == token).map_or(token, |(_, wider)| wider);
        if token == "long" && !others.any(|word| ["long", "double"].contains(word)) {
            wide += " long";
        } else if let Some(suffix) = long_suffix(token) {
            let place = wide.len() - token.len() + suffix;
            wide.insert_str(place, &token[suffix..=suffix]);
        }
    }
    wide
}

/// Where the one `L` of an integer is.
fn long_suffix(token: &str) -> Option<usize> {
    let is_hexadecimal = token.contains(['x', 'X']);
    let is_integer = token.starts_with(|symbol: char| symbol.is_ascii_digit())
        && !token.contains('.')
        && (is_hexadecimal || !token.contains(['e', 'E']));
    token.find(['l', 'L']).filter(|&at| is_integer && token.rfind(['l', 'L']) == Some(at))
}

/// The globals that Clang's `errors` show to clash with a name in a header.
pub fn clashing_names(errors: &str) -> impl Iterator<Item = &str> {
    errors.split(": error: ").filter_map(|error| {
        let [before, name, after] = error.lines().next()?.split('\'').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let is_clash = [
            ("reference to ", " is ambiguous"),
            ("redefinition of ", " as different kind of symbol"),
        ]
        .contains(&(before, after));
        let in_header =
            |line: &str| line.contains(": note: ") && !line.contains(super::CPP.copy_name);
        (is_clash && error.lines().any(in_header)).then_some(name)
    })
}

/// `text` with another name for `name`, except in `std::name`, `.name()` and `#include <name>`.
pub fn rename(text: &str, name: &str) -> String {
    let mut renamed = String::new();
    for pair in [tokens(text), vec![""]].concat().windows(2) {
        let follows = |prefixes: &[&str]| prefixes.iter().any(|it| renamed.ends_with(it));
        let is_librarys = follows(&["std::", "ranges::", "include <", "include<"])
            || follows(&[".", "->"]) && pair[1] == "(";
        renamed += pair[0];
        if pair[0] == name && !is_librarys {
            renamed += "_renamed";
        }
    }
    renamed
}

/// All of `text`, cut into comments, quotations, numbers, names and single characters.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let in_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
        let mut is_escaped = true;
        let length = match first {
            '/' if text.starts_with("//") => text.find('\n'),
            '/' if text.starts_with("/*") => text[2..].find("*/").map(|at| at + 4),
            '"' | '\'' => text
                .find(|symbol| {
                    let ends = !is_escaped && (symbol == first || symbol == '\n');
                    is_escaped = !is_escaped && symbol == '\\';
                    ends
                })
                .map(|at| at + 1),
            '0'..='9' | '.' if text.trim_start_matches('.').starts_with(char::is_numeric) => {
                let mut previous = first;
                text.find(|symbol| {
                    let is_exponent = "eE".contains(previous) && "+-".contains(symbol);
                    previous = symbol;
                    !(in_name(symbol) || ".'".contains(symbol) || is_exponent)
                })
            }
            _ if in_name(first) => text.find(|symbol| !in_name(symbol)),
            _ => Some(first.len_utf8()),
        };
        let (token, rest) = text.split_at(length.unwrap_or(text.len()));
        tokens.push(token);
        text = rest;
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::with_wide_long;

    #[test]
    fn a_long_becomes_a_long_long() {
        for (narrow, wide) in [
            ("long a = (long)b;", "long long a = (long long)b;"),
            ("map<unsigned long, long int>", "map<unsigned long long, long long int>"),
            ("#define int long\nlong a;", "#define int long long\nlong long a;"),
            ("7L << 0xEul | 1'000lu", "7LL << 0xEull | 1'000llu"),
            ("LONG_MAX - stol(s)", "LLONG_MAX - stoll(s)"),
            ("'\"' + 1L // it's\n+ '\\\\' + 2L", "'\"' + 1LL // it's\n+ '\\\\' + 2LL"),
        ] {
            assert_eq!(with_wide_long(narrow), wide);
        }
    }

    #[test]
    fn nothing_else_changes() {
        for text in [
            "long long a = 1LL + 2ull; long unsigned long b; long  double c = 1.5L + 1e-9L + .5L;",
            "int longest, a1L, 긴long;",
            "puts(\"too \\\" long\"); /* long */ // long",
            "\"long",
        ] {
            assert_eq!(with_wide_long(text), text);
        }
    }
}
