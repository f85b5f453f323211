//! Each module uses only what `docs/design.md` allows it.

use std::path::{Path, PathBuf};

/// A folder under `src`, and what its code may not mention.
const RULES: [(&str, &str); 12] = [
    (
        "model",
        "iced:: std::fs std::time jiff:: crate::text crate::store crate::formats crate::controller crate::view crate::cli crate::shell",
    ),
    ("model/codebreaker", "hangman towers"),
    ("model/hangman", "codebreaker towers"),
    ("model/towers", "codebreaker hangman"),
    (
        "controller",
        "iced:: std::fs std::time jiff:: rand:: crate::text crate::store crate::formats crate::view crate::cli crate::shell",
    ),
    (
        "view",
        "std::fs rand:: dice:: crate::store crate::formats crate::cli crate::shell",
    ),
    (
        "store",
        "iced:: crate::controller crate::view crate::text crate::cli crate::shell",
    ),
    (
        "formats",
        "iced:: crate::controller crate::view crate::store crate::text crate::cli crate::shell",
    ),
    (
        "text",
        "iced:: crate::controller crate::view crate::store crate::formats crate::cli crate::shell",
    ),
    ("cli", "iced:: crate::controller crate::view crate::shell"),
    ("shell", "crate::cli rules::Rules"),
    // A grouped import would hide its modules from this scan.
    ("", "crate::{"),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let within = |path: PathBuf| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![path]
        }
    };
    folder
        .read_dir()
        .unwrap()
        .flatten()
        .flat_map(|entry| within(entry.path()))
        .filter(|path| !path.ends_with("tests.rs"))
        .collect()
}

/// A file without its comments and its tests.
fn code(path: &Path) -> String {
    let source = std::fs::read_to_string(path).unwrap();
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Whether `word` appears other than as the end of a longer one.
fn mentions(code: &str, word: &str) -> bool {
    code.match_indices(word)
        .any(|(start, _)| !code[..start].ends_with(char::is_alphanumeric))
}

#[test]
fn no_module_reaches_outside_its_layer() {
    for (folder, forbidden) in RULES {
        for path in sources(&Path::new("src").join(folder)) {
            let code = code(&path);
            assert_eq!(
                forbidden.split(' ').find(|word| mentions(&code, word)),
                None,
                "in {}",
                path.display()
            );
        }
    }
}

#[test]
fn the_model_rolls_only_through_dice() {
    let rolling: Vec<_> = sources(Path::new("src/model"))
        .into_iter()
        .filter(|path| mentions(&code(path), "rand::"))
        .collect();
    assert_eq!(rolling, [Path::new("src/model/dice.rs")]);
}
