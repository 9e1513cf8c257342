//! `gen --out`: a file for each input, and one for its answer.

use std::fs;
use std::path::{Path, PathBuf};

use fewest_present::input::{Format, Input};
use fewest_present::{messages::printable, t};

use crate::error::Result;
use crate::save;

const EXTENSIONS: [&str; 2] = ["in", "ans"];

pub struct Folder<'a> {
    path: &'a Path,
    count: u64,
}

impl<'a> Folder<'a> {
    /// Refuses at once if one of the names is taken, so that two sets are never mixed.
    pub fn new(path: &'a Path, count: u64) -> Result<Self> {
        let folder = Self { path, count };
        if path.exists() && !path.is_dir() {
            return Err(t!("gen.not_a_folder", path = printable(path.display())).into());
        }
        let files = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
        match files.filter(|file| folder.would_write(file)).min() {
            Some(file) => Err(t!("gen.exists", path = printable(file.display())).into()),
            None => Ok(folder),
        }
    }

    /// `number` is from 1.
    pub fn write(&self, number: u64, input: &impl Input, answer: usize) -> Result<()> {
        let [input_file, answer_file] = self.files(number);
        save::new(&input_file, |mut out| {
            Format::Stdin.write(&mut out, input, &[])?;
            writeln!(out)
        })?;
        save::new(&answer_file, |out| writeln!(out, "{answer}"))
    }

    /// The file name without its extension. All are of one width, so that they sort in order.
    pub fn stem(&self, number: u64) -> String {
        format!("{number:0width$}", width = self.count.to_string().len().max(2))
    }

    fn files(&self, number: u64) -> [PathBuf; 2] {
        EXTENSIONS.map(|extension| self.path.join(self.stem(number)).with_extension(extension))
    }

    fn would_write(&self, file: &PathBuf) -> bool {
        let number = file.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
        number.is_some_and(|it| (1..=self.count).contains(&it) && self.files(it).contains(file))
    }
}
