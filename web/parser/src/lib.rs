//! The JavaScript parser and the tables of encodings. They are apart from the engine so that only
//! those who check JavaScript or open a file download them.

use oxc_allocator::Allocator;
use oxc_parser::{ParseOptions, Parser};
use oxc_semantic::SemanticBuilder;
use oxc_span::SourceType;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    fewest_source::decode(bytes).into()
}

#[wasm_bindgen]
pub fn runnable(text: &str) -> String {
    fewest_source::javascript::runnable(text)
}

/// The line of the first syntax error in a script. A browser's `eval` does not tell it.
#[wasm_bindgen(js_name = faultyLine)]
pub fn faulty_line(text: &str) -> Option<usize> {
    let allocator = Allocator::default();
    let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
    let parsed = Parser::new(&allocator, text, SourceType::script()).with_options(options).parse();
    let redeclared = SemanticBuilder::new().build(&parsed.program).diagnostics;
    let first = parsed.diagnostics.iter().chain(redeclared.iter()).next()?;
    let end = first.labels.iter().map(|label| label.offset() as usize).max()?;
    Some(1 + text.get(..end)?.matches('\n').count())
}
