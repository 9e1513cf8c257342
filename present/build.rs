//! The messages are compiled in by a macro, which Cargo cannot see reading them.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
