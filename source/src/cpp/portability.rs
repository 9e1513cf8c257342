//! Rewrites a file so that it means here what it means on the site. Every line keeps its number.
//!
//! `long` has 64 bits on the site and 32 on Windows, where no compiler flag changes that. The
//! headers of libc++ declare more names than the site's, such as `visit` and `y1`.

use crate::tokens::{Syntax, Token, has};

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

const TYPE_WORDS: [&str; 6] = ["long", "double", "int", "signed", "unsigned", "const"];

/// `text` with `long long` for each `long`, and `1LL` for `1L`.
pub fn with_wide_long(text: &str) -> String {
    let (tokens, mut wide) = (Syntax::CLike.tokens(text), String::new());
    // The words of a type may come in any order, as in `long unsigned long`.
    let in_type = |it: &Token| TYPE_WORDS.contains(&it.text);
    for words in tokens.chunk_by(|a, b| in_type(a) && in_type(b) && !b.gap.contains('\n')) {
        let longs = words.iter().filter(|word| word.text == "long").count();
        for &Token { text: word, gap, .. } in words {
            let is_fraction = wide.ends_with('.') && gap.is_empty();
            wide += gap;
            wide += WIDER.iter().find(|(name, _)| *name == word).map_or(word, |(_, wider)| wider);
            if word == "long" && longs == 1 && !has(words, "double") {
                wide += " long";
            } else if let Some(suffix) = long_suffix(word).filter(|_| !is_fraction) {
                wide.insert_str(wide.len() - word.len() + suffix, &word[suffix..=suffix]);
            }
        }
    }
    wide + &text[tokens.last().map_or(0, |last| last.start + last.text.len())..]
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
            |line: &str| line.contains(": note: ") && !line.contains(super::CPP.temp_name);
        (is_clash && error.lines().any(in_header)).then_some(name)
    })
}

/// `text` with another name for `name`, except in `std::name`, `.name()` and `#include <name>`.
pub fn rename(text: &str, name: &str) -> String {
    let mut renamed = text.to_owned();
    for token in Syntax::CLike.tokens(text).iter().rev().filter(|token| token.text == name) {
        let (before, end) = (&text[..token.start], token.start + name.len());
        let follows = |prefixes: &[&str]| prefixes.iter().any(|it| before.ends_with(it));
        let is_librarys = follows(&["std::", "ranges::", "include <", "include<"])
            || follows(&[".", "->"]) && text[end..].starts_with('(');
        if !is_librarys {
            renamed.insert_str(end, "_renamed");
        }
    }
    renamed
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
