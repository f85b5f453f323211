//! Has Cargo notice new languages and untranslated phrases, gathers the licence notices, lays
//! out the Linux program, and gives the Windows one its icon.

#[path = "build/crates.rs"]
mod crates;
#[path = "build/licences.rs"]
mod licences;
#[path = "build/notices.rs"]
mod notices;

use std::path::Path;
use std::{env, fs, io};

const PHRASES: &str = "resources/i18n";
const LAYOUT: &str = "resources/build/seldom-used.ld";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={PHRASES}");
    println!("cargo::rerun-if-changed=resources/words");
    println!("cargo::rerun-if-changed=resources/icons/recreo.ico");
    println!("cargo::rerun-if-changed=Cargo.lock");
    #[cfg(windows)]
    if let Err(error) = winresource::WindowsResource::new()
        .set_icon("resources/icons/recreo.ico")
        .compile()
    {
        println!("cargo::warning=the program will have no icon: {error}");
    }
    lay_out_code()?;
    notices::write()?;
    warn_of_untranslated_phrases()
}

/// Gives a release for Linux its linker script, unless someone has chosen another linker: mold and
/// gold cannot read it.
fn lay_out_code() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LAYOUT}");
    let variable = |name| env::var(name).unwrap_or_default();
    let flags = variable("CARGO_ENCODED_RUSTFLAGS");
    let has_usual_linker = variable("RUSTC_LINKER").is_empty() && !flags.contains("link");
    if has_usual_linker
        && variable("TARGET").ends_with("linux-gnu")
        && variable("PROFILE") == "release"
    {
        let script = std::path::absolute(LAYOUT)?;
        println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    }
    Ok(())
}

/// English stands in for a missing phrase, so nothing else in a build would mention it.
fn warn_of_untranslated_phrases() -> io::Result<()> {
    let english = phrase_ids(&Path::new(PHRASES).join("en/recreo.ftl"))?;
    for folder in fs::read_dir(PHRASES)? {
        let file = folder?.path().join("recreo.ftl");
        if file.exists() {
            let translated = phrase_ids(&file)?;
            let mut missing = english.clone();
            missing.retain(|id| !translated.contains(id));
            if !missing.is_empty() {
                let missing = missing.join(", ");
                println!("cargo::warning={} lacks {missing}", file.display());
            }
        }
    }
    Ok(())
}

fn phrase_ids(file: &Path) -> io::Result<Vec<String>> {
    let mut ids = Vec::new();
    for line in fs::read_to_string(file)?.lines() {
        if line.starts_with(char::is_alphabetic)
            && let Some((id, _)) = line.split_once('=')
        {
            ids.push(id.trim().to_owned());
        }
    }
    Ok(ids)
}
