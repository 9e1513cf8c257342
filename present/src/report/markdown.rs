//! A report as GitHub Markdown. Whatever a user wrote or returned stays text.

use fewest_judge::Trace;

use super::{Block, Reported, Span, Tone};
use crate::messages::printable;
use crate::text::Draw;

pub fn markdown<P: Reported + Draw>(blocks: &[Block<P>]) -> String {
    let draw = |block: &Block<P>| match block {
        Block::Headline(Span(_, words)) => format!("### {}", inline(words)),
        Block::Heading(words) => format!("**{}**", inline(words)),
        Block::Paragraph(spans) => Vec::from_iter(spans.iter().map(span)).join(" "),
        Block::Lesson(_, words) => inline(words),
        Block::List(items) => {
            Vec::from_iter(items.iter().map(|it| format!("- {}", inline(it)))).join("\n")
        }
        Block::Table(rows) => table(rows),
        Block::Verbatim(text) | Block::Trace(Trace { text, .. }) => fenced(&printable(text)),
        Block::Board(..) | Block::Move(..) | Block::Input(_) => {
            let lines = block.drawing(usize::MAX).join("\n");
            fenced(&anstream::adapter::strip_str(&lines).to_string())
        }
    };
    blocks.iter().map(|block| draw(block) + "\n\n").collect()
}

/// `text` on one line, with no markup in it.
pub fn inline(text: &str) -> String {
    let (text, mut safe) = (printable(text), String::new());
    for (at, symbol) in text.char_indices() {
        let starts_word = text[at..].chars().nth(1).is_some_and(|next| !next.is_whitespace());
        let follows_www = text[..at].to_ascii_lowercase().ends_with("www");
        match symbol {
            '\n' => safe += "<br>",
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '&' | '~' | '$' => {
                safe.extend(['\\', symbol])
            }
            // GitHub finds mentions, issues, emoji and addresses in plain text, unless a comment parts them.
            '@' | '#' | ':' | '.' if starts_word && (symbol != '.' || follows_www) => {
                safe += &format!("\\{symbol}<!---->")
            }
            _ => safe.push(symbol),
        }
    }
    safe
}

fn span(Span(tone, text): &Span) -> String {
    match tone {
        Tone::Strong | Tone::Bad if !text.trim().is_empty() => {
            format!("**{}**", inline(text.trim()))
        }
        _ => inline(text),
    }
}

/// Markdown has no table without a row of headings.
fn table(rows: &[Vec<Span>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(1);
    let line = |row: &[Span]| {
        let cells = (0..columns).map(|col| row.get(col).map(span).unwrap_or_default());
        format!("| {} |", Vec::from_iter(cells).join(" | "))
    };
    let is_headings =
        |row: &[Span]| row.iter().all(|it| matches!(it.0, Tone::Strong) || it.1.is_empty());
    let (headings, rows) = match rows.split_first() {
        Some((first, rest)) if is_headings(first) => (&first[..], rest),
        _ => (&[][..], rows),
    };
    let head = [line(headings), "|---".repeat(columns) + "|"];
    Vec::from_iter(head.into_iter().chain(rows.iter().map(|row| line(row)))).join("\n")
}

fn fenced(text: &str) -> String {
    let longest = text.split(|symbol| symbol != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}text\n{}\n{fence}", text.trim_end())
}
