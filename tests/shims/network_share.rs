//! A library to preload, which refuses locks and syncs as some network shares do.

const EINVAL: i32 = 22;
const EOPNOTSUPP: i32 = 95;

unsafe extern "C" {
    safe fn __errno_location() -> *mut i32;
}

fn refuse(code: i32) -> i32 {
    // SAFETY: the C library gives each thread a valid place for `errno`.
    unsafe { *__errno_location() = code };
    -1
}

#[unsafe(no_mangle)]
extern "C" fn flock(_file: i32, _operation: i32) -> i32 {
    refuse(EOPNOTSUPP)
}

#[unsafe(no_mangle)]
extern "C" fn fsync(_file: i32) -> i32 {
    refuse(EINVAL)
}
