//! Finishing the saves that are queued when the system ends the program without a close request, as
//! macOS does at Cmd Q, and X11 at a logout. Both call C's `exit`.

use std::sync::{OnceLock, mpsc};
use std::time::Duration;

use super::job::FileWork;

/// How long the end waits for a slow disk.
const PATIENCE: Duration = Duration::from_secs(5);

static FILE_JOBS: OnceLock<mpsc::Sender<FileWork>> = OnceLock::new();

/// Has the program's end wait for whatever has been sent to this queue.
#[expect(unsafe_code)]
pub fn wait_at_exit(file_jobs: mpsc::Sender<FileWork>) {
    if FILE_JOBS.set(file_jobs).is_ok() {
        // SAFETY: the function lasts as long as the program, and does not unwind or call `exit`.
        unsafe { libc::atexit(wait) };
    }
}

extern "C" fn wait() {
    let (done, reached) = mpsc::channel();
    let last_job: FileWork = Box::new(move |_| {
        let _ = done.send(());
        Ok(())
    });
    if FILE_JOBS
        .get()
        .is_some_and(|jobs| jobs.send(last_job).is_ok())
    {
        let _ = reached.recv_timeout(PATIENCE);
    }
}
