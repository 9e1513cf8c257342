//! Decodes a file that the page opens. Its tables are large, so it is apart from the engine.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    fewest_source::decode(bytes).into()
}
