//! Runs wasm-bindgen on the built modules. As a library it needs no installing, and Cargo.lock keeps
//! it at the version of the modules' own wasm-bindgen, which it must match.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    for name in ["engine", "decoder"] {
        Bindgen::new()
            .input_path(format!("target/web/wasm32-unknown-unknown/web/fewest_{name}.wasm"))
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .generate("web/generated")?;
    }
    Ok(())
}
