//! Changes to files that a crash at any step leaves undone or whole.

use std::fs::{File, OpenOptions};
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use crate::external::{FileError, FileErrorKind};

/// How the names of files still being written begin.
const TEMPORARY_PREFIX: &str = ".saving-";

/// No running copy takes this long over a write.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

#[cfg(test)]
thread_local! {
    /// How many more steps succeed. After that every step fails, as if the program had died.
    pub static STEPS_LEFT: std::cell::Cell<usize> = const { std::cell::Cell::new(usize::MAX) };
}

/// A point at which tests make the disk fail.
fn step() -> io::Result<()> {
    #[cfg(test)]
    STEPS_LEFT.set(
        STEPS_LEFT
            .get()
            .checked_sub(1)
            .ok_or(io::ErrorKind::StorageFull)?,
    );
    Ok(())
}

pub(super) fn unwritable(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| FileError::new(path, FileErrorKind::Unwritable(error.into()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Makes a rename last. Windows, and some network folders, cannot do this and do not need it.
fn sync_folder(path: &Path) -> io::Result<()> {
    step()?;
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes a file that the user named. A link is followed, and a device or a pipe is written to.
pub fn export(path: &Path, text: &str) -> Result<(), FileError> {
    let written = match fs::metadata(path) {
        Ok(existing) if !existing.is_file() => fs::write(path, text),
        Ok(existing) if existing.permissions().readonly() => {
            Err(io::ErrorKind::PermissionDenied.into())
        }
        Ok(_) => fs::canonicalize(path).and_then(|real| swap_in(&real, text)),
        Err(_) => swap_in(path, text),
    };
    written.map_err(unwritable(path))
}

/// Finds out, changing nothing, whether [`export`] has a folder to write in.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    match fs::metadata(path) {
        Ok(existing) if existing.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(_) => Ok(()),
        Err(_) => tempfile::tempfile_in(folder_of(path)).map(drop),
    }
    .map_err(unwritable(path))
}

/// Replaces one of our files, making its folder if need be.
pub(super) fn replace(path: &Path, text: &str) -> Result<(), FileError> {
    fs::create_dir_all(folder_of(path))
        .and_then(|()| swap_in(path, text))
        .map_err(unwritable(path))
}

/// Writes a whole new file beside the old, and renames it into place.
fn swap_in(path: &Path, text: &str) -> io::Result<()> {
    step()?;
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder_of(path), create)?;
    if let Ok(old) = fs::metadata(path) {
        let _ = file.as_file().set_permissions(old.permissions());
    }
    step()?;
    file.as_file_mut().write_all(text.as_bytes())?;
    step()?;
    file.as_file().sync_all()?;
    step()?;
    file.persist(path)?;
    sync_folder(path)
}

/// Writes after the first `length` bytes of a file, dropping any torn line beyond them.
pub(super) fn append(path: &Path, length: u64, text: &str) -> Result<(), FileError> {
    let write = || {
        step()?;
        let mut file = OpenOptions::new().write(true).open(path)?;
        file.set_len(length)?;
        file.seek(SeekFrom::End(0))?;
        // In two halves, so that tests can fail between them and leave a torn line.
        let (first, second) = text.as_bytes().split_at(text.len() / 2);
        file.write_all(first)?;
        step()?;
        file.write_all(second)?;
        step()?;
        file.sync_all()
    };
    write().map_err(unwritable(path))
}

pub(super) fn rename(from: &Path, to: &Path) -> Result<(), FileError> {
    let renamed = step()
        .and_then(|()| fs::create_dir_all(folder_of(to)))
        .and_then(|()| fs::rename(from, to));
    renamed
        .and_then(|()| sync_folder(to))
        .map_err(unwritable(to))
}

/// Removes a file, if it is there.
pub(super) fn remove(path: &Path) -> Result<(), FileError> {
    match step().and_then(|()| fs::remove_file(path)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(unwritable(path)(error)),
        _ => Ok(()),
    }
}

/// Moves a damaged file to a free name, which it returns.
pub(super) fn set_aside(path: &Path) -> Result<String, FileError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
    let free = names
        .find(|name| !path.with_file_name(name).exists())
        .unwrap_or_default();
    rename(path, &path.with_file_name(&free))?;
    Ok(free)
}

/// Opens an empty file whose only use is to be locked.
pub(super) fn lock_file(path: &Path) -> Result<File, FileError> {
    let open = |()| {
        OpenOptions::new()
            .create(true)
            .append(true)
            .read(true)
            .open(path)
    };
    fs::create_dir_all(folder_of(path))
        .and_then(open)
        .map_err(unwritable(path))
}

/// The RON files in a folder, in order. Sweeps away what killed copies left half written.
pub(super) fn list_and_sweep(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries
            .map_err(|error| FileError::new(folder, FileErrorKind::Unreadable(error.into())))?,
    };
    let mut paths = Vec::new();
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if name.starts_with(TEMPORARY_PREFIX) && age() > Some(ABANDONED_AFTER) {
            let _ = fs::remove_file(entry.path());
        } else if name.ends_with(".ron") && !name.starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
