//! Changes to files that a crash at any step leaves undone or whole.

use std::fs::{File, OpenOptions};
use std::io::{BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use crate::external::table::Table;
use crate::external::{FileError, FileErrorKind};
use crate::formats::file::unreadable;
use crate::formats::workbook;

/// How the names of files still being written begin.
const TEMPORARY_PREFIX: &str = ".saving-";

/// No running copy takes this long over a write.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// The system's codes for "not supported" that Rust does not sort under `ErrorKind::Unsupported`.
const UNSUPPORTED_CODES: &[i32] = if cfg!(windows) {
    // ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED
    &[1, 50]
} else if cfg!(target_os = "macos") {
    // ENOTTY, ENOTSUP
    &[25, 45]
} else {
    &[]
};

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

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Makes a file's contents last. Where a network share cannot, they are as safe as it allows.
fn sync(file: &File) -> io::Result<()> {
    step()?;
    let is_unsupported = |error: &io::Error| {
        matches!(
            error.kind(),
            io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput
        ) || error
            .raw_os_error()
            .is_some_and(|code| UNSUPPORTED_CODES.contains(&code))
    };
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

/// Makes a rename last. Windows, and some network folders, cannot do this and do not need it.
fn sync_folder(path: &Path) -> io::Result<()> {
    step()?;
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes a file that the user named. A link is followed, and a device or a pipe is written to.
pub fn export(path: &Path, text: &str) -> Result<(), FileError> {
    export_with(path, |output| write(output, text, path))
}

/// Writes a workbook that the user named.
pub fn export_workbook(path: &Path, sheets: &[(String, Table)]) -> Result<(), FileError> {
    let bytes = workbook::write(sheets)
        .map_err(io::Error::other)
        .map_err(unwritable(path))?;
    export_with(path, |output| {
        output.write_all(&bytes).map_err(unwritable(path))
    })
}

/// Does what [`export`] does, a piece at a time. If `fill` fails, any file that was there stays as it was.
pub(super) fn export_with<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, FileError>,
) -> Result<T, FileError> {
    let failed = unwritable(path);
    match fs::metadata(path) {
        Ok(existing) if !existing.is_file() => {
            let device = File::create(path).map_err(&failed)?;
            fill_buffered(&device, path, fill)
        }
        Ok(existing) if existing.permissions().readonly() => {
            Err(failed(io::ErrorKind::PermissionDenied.into()))
        }
        Ok(_) => swap_in(&fs::canonicalize(path).map_err(&failed)?, fill),
        Err(_) => swap_in(path, fill),
    }
}

/// Writes part of the file at `path`.
pub(super) fn write(output: &mut dyn Write, text: &str, path: &Path) -> Result<(), FileError> {
    step()
        .and_then(|()| output.write_all(text.as_bytes()))
        .map_err(unwritable(path))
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
    fs::create_dir_all(folder_of(path)).map_err(unwritable(path))?;
    swap_in(path, |output| write(output, text, path))
}

/// Writes a whole new file beside the old, and renames it into place.
fn swap_in<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, FileError>,
) -> Result<T, FileError> {
    let create = |()| {
        tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .make_in(folder_of(path), |path| File::create_new(path))
    };
    let file = step().and_then(create).map_err(unwritable(path))?;
    if let Ok(old) = fs::metadata(path) {
        let _ = file.as_file().set_permissions(old.permissions());
    }
    let filled = fill_buffered(file.as_file(), path, fill)?;
    let finish = || {
        sync(file.as_file())?;
        step()?;
        file.persist(path)?;
        sync_folder(path)
    };
    finish().map_err(unwritable(path))?;
    Ok(filled)
}

fn fill_buffered<T>(
    file: &File,
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, FileError>,
) -> Result<T, FileError> {
    let mut output = BufWriter::new(file);
    let filled = fill(&mut output)?;
    output.flush().map_err(unwritable(path))?;
    Ok(filled)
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
        sync(&file)
    };
    write().map_err(unwritable(path))
}

/// Moves a file. A power cut may move it back, which the next reader must be able to put right.
pub(super) fn rename(from: &Path, to: &Path) -> Result<(), FileError> {
    step()
        .and_then(|()| fs::create_dir_all(folder_of(to)))
        .and_then(|()| fs::rename(from, to))
        .map_err(unwritable(to))
}

/// Makes a folder for files that are not yet to be seen. It goes with the value.
pub(super) fn scratch_folder(within: &Path) -> Result<TempDir, FileError> {
    step()
        .and_then(|()| fs::create_dir_all(within))
        .and_then(|()| TempDir::with_prefix_in(TEMPORARY_PREFIX, within))
        .map_err(unwritable(within))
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
    let name = name_for_damaged(path);
    rename(path, &path.with_file_name(&name))?;
    Ok(name)
}

/// Replaces a damaged file that is still of some use, keeping a copy whose name it returns.
pub(super) fn replace_damaged(path: &Path, text: &str) -> Result<String, FileError> {
    let name = name_for_damaged(path);
    let copy = path.with_file_name(&name);
    let copied = fs::copy(path, &copy).map_err(unwritable(&copy));
    match copied.and_then(|_| replace(path, text)) {
        Ok(()) => Ok(name),
        Err(error) => {
            let _ = fs::remove_file(copy);
            Err(error)
        }
    }
}

fn name_for_damaged(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
    names
        .find(|name| !path.with_file_name(name).exists())
        .unwrap_or_default()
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

/// The RON files in a folder, in order.
pub(super) fn ron_files(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    list_and_sweep(folder, |name| {
        name.ends_with(".ron") && !name.starts_with('.')
    })
}

/// The copies of a file that sync programs keep beside it after a conflict. They all add to the
/// name before its extension, as in `history (conflicted copy).log` or `history-LAPTOP.log`.
pub(super) fn conflict_copies(path: &Path) -> Result<Vec<PathBuf>, FileError> {
    let original = path.file_name().unwrap_or_default().to_string_lossy();
    let (stem, extension) = original.split_at(original.rfind('.').unwrap_or(0));
    list_and_sweep(folder_of(path), |name| {
        name.starts_with(stem) && name.ends_with(extension) && name != original
    })
}

/// The wanted names in a folder, in order. Sweeps away what killed copies left half written.
fn list_and_sweep(
    folder: &Path,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<PathBuf>, FileError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(unreadable(folder))?,
    };
    let mut paths = Vec::new();
    for entry in entries {
        let entry = entry.map_err(unreadable(folder))?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if name.starts_with(TEMPORARY_PREFIX) && age() > Some(ABANDONED_AFTER) {
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        } else if is_wanted(&name) {
            paths.push(entry.path());
        }
    }
    paths.sort_by(|first, second| first.as_os_str().cmp(second.as_os_str()));
    Ok(paths)
}
