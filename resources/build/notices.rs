//! Writes `notices.txt`: the licence notices of everything that is linked into the program.
//!
//! A form feed on a line of its own separates entries. An entry is a line of the libraries that
//! share a text, a line with the licence under which they are used, a blank line, and the text.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, io};

use crate::crates::{self, Crate};
use crate::licences::{self, BSD_3, Choice, MIT, OPEN_FONT};

const SEPARATOR: &str = "\n\u{c}\n";
/// The crate and file that hold the Open Font License. The fonts below come without it.
const OPEN_FONT_FILE: (&str, &str) = ("cosmic-text", "fonts/FiraMono-LICENSE");
const STANDARD_LIBRARY_CREDIT: &str = "Copyright (c) The Rust Project Developers";

/// A work inside a crate, under a licence that the crate's manifest does not mention.
struct Embedded {
    name: &'static str,
    carrier: &'static str,
    licence: &'static str,
    /// As given in the font itself, or at the top of the crate's source.
    credit: &'static str,
}

const EMBEDDED: [Embedded; 3] = [
    Embedded {
        name: "Cantarell 0.05",
        carrier: "sctk-adwaita",
        licence: OPEN_FONT,
        credit: "Copyright (c) 2009-2011, Understanding Limited (dave@understandinglimited.com),\n\
                 Copyright (c) 2010-2011, Jakub Steiner (jimmac@gmail.com).",
    },
    Embedded {
        name: "Chromium (parts of AccessKit)",
        carrier: "accesskit",
        licence: BSD_3,
        credit: "Copyright 2018 The Chromium Authors. All rights reserved.",
    },
    Embedded {
        name: "Fira Sans 4.203",
        carrier: "iced_graphics",
        licence: OPEN_FONT,
        credit: "Digitized data copyright 2012-2016, The Mozilla Foundation and Telefonica S.A.",
    },
];

/// Writes the notices, unless they are up to date. What cannot be found is only warned of.
pub fn write() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    let (file, stamp_file) = (out.join("notices.txt"), out.join("notices.stamp"));
    let stamp = stamp();
    if file.exists() && fs::read_to_string(&stamp_file).is_ok_and(|old| old == stamp) {
        return Ok(());
    }
    let mut notices = Notices::default();
    let linked = crates::linked(&out).unwrap_or_else(|error| {
        notices.gaps.push(format!("the list of crates: {error}"));
        BTreeSet::new()
    });
    notices.gather(&linked);
    fs::write(file, notices.text())?;
    for gap in &notices.gaps {
        println!("cargo::warning=the licence notices lack {gap}");
    }
    // Incomplete notices are tried again the next time.
    fs::write(
        stamp_file,
        if notices.gaps.is_empty() { &stamp } else { "" },
    )
}

/// Changes with the lock file and with this script, which also runs whenever a phrase changes.
/// Other targets and features have another `OUT_DIR`.
fn stamp() -> String {
    let script = env::current_exe().and_then(|script| script.metadata()?.modified());
    let mut hasher = DefaultHasher::new();
    (fs::read("Cargo.lock").ok(), script.ok()).hash(&mut hasher);
    hasher.finish().to_string()
}

/// A text, and the libraries that come with it.
struct Entry {
    libraries: Vec<String>,
    licence: String,
    text: String,
}

#[derive(Default)]
struct Notices {
    /// By licence and unwrapped text.
    entries: BTreeMap<(String, String), Entry>,
    /// By licence, for the works that come without its text.
    standard_terms: BTreeMap<&'static str, String>,
    /// What could not be found.
    gaps: Vec<String>,
}

impl Notices {
    fn gather(&mut self, linked: &BTreeSet<Crate>) {
        let find = |name: &str| linked.iter().find(|found| found.name == name);
        let mut texts: Vec<String> = linked.iter().flat_map(Crate::own_notices).collect();
        let (carrier, file) = OPEN_FONT_FILE;
        let folder = find(carrier).and_then(|found| found.folder.as_ref());
        texts.extend(folder.and_then(|folder| crates::read_text(&folder.join(file))));
        self.standard_terms = licences::standard_terms(&texts);

        for library in linked {
            self.add_crate(library);
        }
        for work in EMBEDDED.iter().filter(|work| find(work.carrier).is_some()) {
            self.add_work(work.name, work.licence, work.credit);
        }
        self.add_work(&standard_library(), MIT, STANDARD_LIBRARY_CREDIT);
    }

    /// Adds a crate's own files, with its authors and the standard terms where those fall short.
    fn add_crate(&mut self, library: &Crate) {
        let name = format!("{} {}", library.name, library.version);
        if library.folder.is_none() {
            self.gaps.push(format!("the files of {name}"));
        }
        let choice = Choice::of(&library.licence);
        let mut texts = library.own_notices();
        texts.retain(|text| choice.needs(text));
        let mut missing = choice.taken.clone();
        missing.retain(|licence| licences::is_missing(licence, &texts));
        if texts.is_empty() || !missing.is_empty() || choice.must_point_to_source() {
            texts.push(credit(library));
        }
        for licence in missing {
            texts.push(self.terms(licence, &name));
        }
        texts.extend(library.borrowed_notices());
        let mut licence = choice.taken.join(" AND ");
        if licence.is_empty() {
            self.gaps.push(format!("the name of the licence of {name}"));
            // SPDX's word for a licence that is not known.
            licence = "NOASSERTION".to_owned();
        }
        self.add(name, licence, texts.join("\n\n"));
    }

    fn add_work(&mut self, name: &str, licence: &str, credit: &str) {
        let text = format!("{credit}\n\n{}", self.terms(licence, name));
        self.add(name.to_owned(), licence.to_owned(), text);
    }

    fn add(&mut self, library: String, licence: String, text: String) {
        let key = (licence.clone(), licences::unwrapped(&text));
        let entry = self.entries.entry(key).or_insert(Entry {
            libraries: Vec::new(),
            licence,
            text,
        });
        entry.libraries.push(library);
    }

    /// A licence's standard terms, or failing that a line that names it.
    fn terms(&mut self, licence: &str, library: &str) -> String {
        if let Some(terms) = self.standard_terms.get(licence) {
            return terms.clone();
        }
        if !licences::is_public_domain(licence) {
            self.gaps
                .push(format!("the text of {licence} for {library}"));
        }
        format!("Used under {licence}.")
    }

    fn text(&self) -> String {
        let written = |entry: &Entry| {
            let libraries = entry.libraries.join(", ");
            format!("{libraries}\n{}\n\n{}", entry.licence, entry.text)
        };
        let mut entries: Vec<String> = self.entries.values().map(written).collect();
        entries.sort_by_cached_key(|entry| entry.to_lowercase());
        entries.join(SEPARATOR)
    }
}

/// Who made a crate and where it lives, as its manifest has them.
fn credit(library: &Crate) -> String {
    let authors = library.authors();
    let authors = authors.unwrap_or_else(|| "its contributors".to_owned());
    match library.repository.as_str() {
        "" => format!("By {authors}"),
        repository => format!("By {authors}\n{repository}"),
    }
}

/// The standard library's name, with the compiler's version.
fn standard_library() -> String {
    let version = || {
        let mut compiler = Command::new(env::var_os("RUSTC")?);
        let output = compiler.arg("--version").output().ok()?;
        let line = String::from_utf8(output.stdout).ok()?;
        Some(format!(" {}", line.split_whitespace().nth(1)?))
    };
    format!("Rust standard library{}", version().unwrap_or_default())
}
