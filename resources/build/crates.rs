//! Which crates are linked into this build, and what their packages say about their licences.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// The package through which Cargo is asked. See [`write_probe`].
const PROBE: &str = "notices-probe";
/// A file is about licensing if its name holds one of these, in any case.
const NOTICE_NAMES: [&str; 5] = ["license", "licence", "copying", "copyright", "notice"];
/// Where crates keep code that they took from others, with its licence beside it.
const CODE_FOLDERS: [&str; 2] = ["src", "protocols"];

/// A crate that is linked into the program.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Crate {
    pub name: String,
    pub version: String,
    /// An SPDX expression, or nothing if the manifest gives none.
    pub licence: String,
    pub repository: String,
    /// Where Cargo unpacked it, if that could be found.
    pub folder: Option<PathBuf>,
}

impl Crate {
    /// Reads a line of `cargo tree`, in the format that [`linked`] asks for.
    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.splitn(3, '|');
        let (licence, repository) = (fields.next()?, fields.next()?);
        let mut words = fields.next()?.split(' ');
        let (name, version) = (words.next()?, words.next()?.strip_prefix('v')?);
        Some(Self {
            name: name.to_owned(),
            version: version.to_owned(),
            licence: licence.to_owned(),
            repository: repository.to_owned(),
            folder: unpacked(name, version),
        })
    }

    /// The texts of the licence and notice files at the top of its package.
    pub fn own_notices(&self) -> Vec<String> {
        let files = self.folder.iter().flat_map(|folder| children(folder));
        files.filter_map(|file| read_notice(&file)).collect()
    }

    /// The texts of the licence files that lie among its code.
    pub fn borrowed_notices(&self) -> Vec<String> {
        let folders = self.folder.iter();
        let code = folders.flat_map(|folder| CODE_FOLDERS.map(|name| folder.join(name)));
        code.flat_map(|folder| notices_under(&folder)).collect()
    }

    /// The authors in its manifest, which Cargo wrote out in a regular form when it was published.
    pub fn authors(&self) -> Option<String> {
        let manifest = read_text(&self.folder.as_ref()?.join("Cargo.toml"))?;
        let (_, rest) = manifest.split_once("\nauthors = [")?;
        let (list, _) = rest.split_once("]\n")?;
        let quoted = |line: &str| {
            let (_, rest) = line.split_once(['"', '\''])?;
            Some(rest.rsplit_once(['"', '\''])?.0.to_owned())
        };
        let names: Vec<String> = list.lines().filter_map(quoted).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }
}

/// Asks Cargo for the crates linked for this target with these features, working in `scratch`.
pub fn linked(scratch: &Path) -> io::Result<BTreeSet<Crate>> {
    let package = variable("CARGO_PKG_NAME")?;
    let manifest = write_probe(scratch, &package)?;
    let lock = manifest.with_file_name("Cargo.lock");
    // Written and not copied, since a copy of a read-only file could not be updated.
    fs::write(&lock, fs::read("Cargo.lock").unwrap_or_default())?;
    let tree = tree(&manifest).or_else(|_| {
        // Without --locked, `cargo install` downloads the newest versions instead of the locked
        // ones. Offline and with no lock file, Cargo settles on those that were downloaded.
        fs::remove_file(&lock)?;
        tree(&manifest)
    })?;
    let crates = tree.lines().filter_map(Crate::parse);
    Ok(crates
        .filter(|found| found.name != PROBE && found.name != package)
        .collect())
}

/// Writes the manifest of an empty package that depends on ours, and returns its path.
///
/// Asked about our own manifest, Cargo would resolve the test and optional dependencies too, which
/// an installation has not fetched, and might rewrite our lock file.
fn write_probe(scratch: &Path, package: &str) -> io::Result<PathBuf> {
    let path = variable("CARGO_MANIFEST_DIR")?
        .replace('\\', "\\\\")
        .replace('"', "\\\"");
    let features = env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    let features: Vec<&str> = features.split_terminator(',').collect();
    let folder = scratch.join(PROBE);
    let manifest = folder.join("Cargo.toml");
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("src/lib.rs"), "")?;
    fs::write(
        &manifest,
        format!(
            r#"[workspace]

[package]
name = "{PROBE}"
edition = "2024"

[dependencies]
{package} = {{ path = "{path}", default-features = false, features = {features:?} }}
"#
        ),
    )?;
    Ok(manifest)
}

/// Runs `cargo tree`. Unlike `cargo metadata`, it needs no crate that the build did not download.
fn tree(manifest: &Path) -> io::Result<String> {
    let output = Command::new(variable("CARGO")?)
        .args(["tree", "--offline", "--quiet", "--color", "never"])
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none"])
        .args(["--format", "{l}|{r}|{p}", "--target", &variable("TARGET")?])
        .arg("--manifest-path")
        .arg(manifest)
        .output()?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(io::Error::other(complaint.trim().replace('\n', " ")));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn variable(name: &str) -> io::Result<String> {
    env::var(name).map_err(|error| io::Error::other(format!("{name}: {error}")))
}

/// Looks for a crate's package among those that Cargo has downloaded, from any registry.
fn unpacked(name: &str, version: &str) -> Option<PathBuf> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")))?;
    children(&home.join("registry/src"))
        .into_iter()
        .map(|registry| registry.join(format!("{name}-{version}")))
        .find(|folder| folder.is_dir())
}

fn notices_under(path: &Path) -> Vec<String> {
    if path.is_dir() {
        let children = children(path);
        children.iter().flat_map(|c| notices_under(c)).collect()
    } else {
        read_notice(path).into_iter().collect()
    }
}

/// What a folder holds, sorted so that every build gives the same notices.
fn children(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

fn read_notice(file: &Path) -> Option<String> {
    let name = file.file_name()?.to_str()?.to_lowercase();
    let is_notice = NOTICE_NAMES.iter().any(|word| name.contains(word)) && !name.ends_with(".rs");
    is_notice.then(|| read_text(file))?
}

/// Reads a file as plain lines, with no control characters and no space at their ends.
pub fn read_text(file: &Path) -> Option<String> {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    const TAB: &str = "    ";
    let bytes = fs::read(file).ok()?;
    let mut text = String::from_utf8_lossy(&bytes).replace('\t', TAB);
    text.retain(|c| c == '\n' || !(c.is_control() || c == BYTE_ORDER_MARK));
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    Some(lines.join("\n").trim_matches('\n').to_owned())
}
