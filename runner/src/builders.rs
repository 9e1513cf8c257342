//! How each language is built.

use fewest_judge::Result;
use fewest_source::{self as source, LANGUAGES, Language};

use crate::folder::Folder;
use crate::{Built, cpp, javascript, jvm, python, swift};

pub struct Builder {
    pub language: &'static Language,
    /// Builds a text in its folder, given the memory limit in MB.
    pub build: fn(&str, &Folder, u64) -> Result<Built>,
    /// A solution that every working toolchain builds and loads.
    pub trivial: &'static str,
}

pub static BUILDERS: [Builder; LANGUAGES.len()] = [
    Builder {
        language: &source::python::PYTHON,
        build: python::build,
        trivial: "def solution(board): return 0",
    },
    Builder {
        language: &source::javascript::JAVASCRIPT,
        build: javascript::build,
        trivial: "function solution(board) { return 0; }",
    },
    Builder {
        language: &source::jvm::JAVA,
        build: jvm::build_java,
        trivial: "class Solution { int solution(int[][] board) { return 0; } }",
    },
    Builder {
        language: &source::jvm::KOTLIN,
        build: jvm::build_kotlin,
        trivial: "fun solution(board: Array<IntArray>) = 0",
    },
    Builder {
        language: &source::cpp::CPP,
        build: cpp::build,
        trivial: "#include <vector>\nint solution(std::vector<std::vector<int>>) { return 0; }",
    },
    Builder {
        language: &source::swift::SWIFT,
        build: swift::build,
        trivial: "import Foundation\nfunc solution(_ board: [[Int]]) -> Int { return 0 }",
    },
];
