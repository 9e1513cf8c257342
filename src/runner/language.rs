//! The languages, and what building a file in any of them yields.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::folder::Folder;
use super::{cpp, javascript, jvm, python};
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    Kotlin,
    Cpp,
}

/// How to start a built solution's harness, from within its folder.
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
    /// Resident memory allowed beyond the limit, for a runtime that limits its own heap.
    pub headroom_mb: u64,
    /// Whether the harness can give one call after another fresh state.
    pub reusable: bool,
}

impl Language {
    pub(super) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "py" => Some(Self::Python),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            "java" => Some(Self::Java),
            "kt" => Some(Self::Kotlin),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            _ => None,
        }
    }

    /// The name of the file's copy. Toolchains see only this, whatever the file is called.
    pub(super) const fn copy_name(self) -> &'static str {
        match self {
            Self::Python => "solution.py",
            Self::JavaScript => "solution.js",
            Self::Java => "Solution.java",
            Self::Kotlin => "Solution.kt",
            Self::Cpp => "solution.cpp",
        }
    }

    pub(super) fn build(self, text: &str, folder: &Folder, memory_mb: u64) -> Result<Launch> {
        match self {
            Self::Python => python::build(text, folder),
            Self::JavaScript => javascript::build(text, folder, memory_mb),
            Self::Java => jvm::build_java(text, folder, memory_mb),
            Self::Kotlin => jvm::build_kotlin(text, folder, memory_mb),
            Self::Cpp => cpp::build(text, folder),
        }
    }

    /// The site's signature of `solution`, with these integers after the grid.
    pub(super) fn signature(self, integers: usize) -> String {
        let (start, integer, end) = match self {
            Self::Python => ("def solution(board", ", _", ")"),
            Self::JavaScript => ("function solution(board", ", _", ")"),
            Self::Java => ("public int solution(int[][] board", ", int _", ")"),
            Self::Kotlin => ("fun solution(board: Array<IntArray>", ", _: Int", "): Int"),
            Self::Cpp => ("int solution(vector<vector<int>> board", ", int _", ")"),
        };
        let names = ["r", "c"].iter().take(integers);
        format!("{start}{}{end}", names.map(|name| integer.replace('_', name)).collect::<String>())
    }
}
