//! Statuses, and the one guard that turns errors and panics into them.

use super::{MAZE3_IMPOSSIBLE, MAZE3_OK, c_char, maze3_status};
use crate::error::{Error, Result};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// A sentence that names a status's cause. It is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn maze3_status_message(status: maze3_status) -> *const c_char {
    let error = Error::from_status(status);
    match (status, error) {
        (MAZE3_OK, _) => c"ok",
        (MAZE3_IMPOSSIBLE, _) => c"impossible: no route reaches a goal",
        (_, Some(error)) => error.message(),
        (_, None) => c"unknown status",
    }
    .as_ptr()
}

/// The library's version, as major * 10000 + minor * 100 + patch.
#[unsafe(no_mangle)]
pub extern "C" fn maze3_version() -> u32 {
    const fn number(digits: &str) -> u32 {
        match u32::from_str_radix(digits, 10) {
            Ok(number) => number,
            Err(_) => panic!("cargo's version parts are numbers"),
        }
    }
    const {
        number(env!("CARGO_PKG_VERSION_MAJOR")) * 10_000
            + number(env!("CARGO_PKG_VERSION_MINOR")) * 100
            + number(env!("CARGO_PKG_VERSION_PATCH"))
    }
}

/// Runs an export's body. A solver resets its scratch in every call and a board is changed only
/// after the checks, so both are sound to use after a panic.
#[inline(always)]
pub(super) fn guard(body: impl FnOnce() -> Result<maze3_status>) -> maze3_status {
    let guarded = AssertUnwindSafe(|| {
        assert!(!crate::hooks::current().panic, "a test forced this panic");
        body()
    });
    catch_unwind(guarded).unwrap_or(Err(Error::Internal)).unwrap_or_else(Error::status)
}

pub(super) fn answer(solvable: bool) -> maze3_status {
    if solvable { MAZE3_OK } else { MAZE3_IMPOSSIBLE }
}
