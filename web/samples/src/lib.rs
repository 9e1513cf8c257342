//! The JavaScript parser. It is apart from the engine so that only JavaScript's users download it.

use fewest_source::javascript;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn runnable(text: &str) -> String {
    javascript::runnable(text)
}

#[wasm_bindgen(js_name = faultyLine)]
pub fn faulty_line(text: &str) -> Option<usize> {
    javascript::faulty_line(text)
}
