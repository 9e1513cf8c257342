//! Boards for a terminal that draws East Asian "ambiguous" characters two columns wide.

/// Each such symbol of the boards and their legends, and one that is narrow everywhere.
/// `⇐` is narrow already, and changes to match `⇒`.
const SYMBOLS: &str = "·.•o●@★*▒#━=→>←<↑^↓v↔-↕|⇒»⇐«⇔=╭+╮+╰+╯+─-│|╔#╗#╚#╝#═=║#";

pub const SUPERSCRIPT_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The symbols whose width depends on the terminal.
pub fn ambiguous() -> impl Iterator<Item = char> {
    SYMBOLS.chars().step_by(2).chain(SUPERSCRIPT_DIGITS)
}

/// A line of a board or its legend, with every symbol in the same column as before.
pub fn narrow(line: &str) -> String {
    let pairs = || SYMBOLS.chars().step_by(2).zip(SYMBOLS.chars().skip(1).step_by(2));
    let digit =
        |symbol: &char| SUPERSCRIPT_DIGITS.iter().position(|superscript| superscript == symbol);
    // The legend's example is three numbers, not one.
    let symbols: Vec<_> = line.replace("¹²³", "abc").chars().collect();
    let runs = symbols.chunk_by(|one, next| digit(one).is_some() && digit(next).is_some());
    runs.map(|run| match run.iter().filter_map(digit).reduce(|tens, ones| tens * 10 + ones) {
        // A plain digit would run into the card's label, so the order is told in letters.
        Some(place) => {
            let letter = ('a'..='z').chain('A'..='Z').nth(place.saturating_sub(1));
            format!("{:1$}", letter.unwrap_or('?'), run.len())
        }
        None => pairs().find(|pair| pair.0 == run[0]).map_or(run[0], |pair| pair.1).into(),
    })
    .collect()
}
