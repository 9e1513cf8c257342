//! `--cursor`, `--start` and `--goal`. They are parsed here and not by clap, so that their errors
//! are in the user's language.

use fewest_present::messages::printable;
use fewest_present::t;
use fewest_puzzles::robot::{Orientation, Pose};
use fewest_puzzles::{Cell, Reader};

use super::PuzzleName;
use crate::error::{Error, Result};

#[derive(clap::Args)]
pub struct Flags {
    #[arg(long, value_name = "R,C", allow_hyphen_values = true, help = t!("help.shared.cursor"))]
    cursor: Option<String>,
    #[arg(long, value_name = "R,C[,h|v]", allow_hyphen_values = true)]
    #[arg(help = t!("help.shared.start"))]
    start: Option<String>,
    #[arg(long, value_name = "R,C", allow_hyphen_values = true, help = t!("help.shared.goal"))]
    goal: Option<String>,
}

impl Flags {
    /// A reader in which these flags win over the text.
    pub fn reader(&self, puzzle: PuzzleName) -> Result<Reader> {
        match (puzzle, &self.cursor, self.start.as_ref().or(self.goal.as_ref())) {
            (PuzzleName::Robot, Some(_), _) => Err(t!("input.flag.not_for_robot").into()),
            (PuzzleName::Cards, _, Some(_)) => Err(t!("input.flag.not_for_cards").into()),
            _ => {
                let mut reader = Reader::default();
                reader.cursor = parse("--cursor", "1,0", self.cursor.as_deref(), cell)?;
                reader.start = parse("--start", "0,0,h / 2,3,v", self.start.as_deref(), pose)?;
                reader.goal = parse("--goal", "4,4", self.goal.as_deref(), cell)?;
                Ok(reader)
            }
        }
    }
}

fn parse<T>(
    flag: &str,
    example: &str,
    value: Option<&str>,
    meaning: fn(&[&str]) -> Option<T>,
) -> Result<Option<T>> {
    let Some(value) = value else { return Ok(None) };
    // PowerShell turns an unquoted `1,0` into `1 0` on its way through a script.
    let inner = value.trim().trim_matches(['(', ')', '[', ']']);
    let parts: Vec<_> = inner.split(',').flat_map(|part| part.trim().split(' ')).collect();
    let words = || t!("input.flag.malformed", flag, value = printable(value), example);
    meaning(&parts).map(Some).ok_or_else(|| Error::Message(words()))
}

fn cell(parts: &[&str]) -> Option<Cell> {
    let [row, col] = parts else { return None };
    Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
}

fn pose(parts: &[&str]) -> Option<Pose> {
    let (place, orientation) = match parts.split_at_checked(2)? {
        (place, [] | ["h" | "H"]) => (place, Orientation::Horizontal),
        (place, ["v" | "V"]) => (place, Orientation::Vertical),
        _ => return None,
    };
    Some(Pose::new(cell(place)?, orientation))
}
