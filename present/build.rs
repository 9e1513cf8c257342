//! Turns the catalogues in `locales/` into the table of messages that `messages.rs` includes.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use yaml_rust2::YamlLoader;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut messages = BTreeMap::new();
    for file in fs::read_dir("locales")? {
        let catalogue = YamlLoader::load_from_str(&fs::read_to_string(file?.path())?)?.remove(0);
        for (key, entry) in catalogue.into_hash().into_iter().flatten() {
            let words = |locale: &str| entry[locale].as_str().map(String::from);
            // The page has its language's own words, unless the entry gives it others.
            let [en, ko] = ["en", "ko"].map(|it| words(it).ok_or(format!("{key:?} has no {it}")));
            let (en, ko) = (en?, ko?);
            let web =
                [words("en-x-web").unwrap_or(en.clone()), words("ko-x-web").unwrap_or(ko.clone())];
            messages.insert(key.into_string().ok_or("a key is not text")?, [[en, ko], web]);
        }
    }
    let table = format!("{:?}", Vec::from_iter(messages));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), table)?)
}
