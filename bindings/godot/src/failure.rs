//! Turns errors and panics into Godot's `Error` and a message in its debugger.

use godot::global::{Error as GodotError, godot_error};
use maze3::Error;
use std::cell::RefCell;
use std::collections::TryReserveError;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// Why a call failed.
#[derive(Clone, Debug)]
pub struct Failure {
    pub code: GodotError,
    pub message: String,
}

impl Failure {
    pub fn new(code: GodotError, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }

    /// An argument is wrong.
    pub fn parameter(message: impl Display) -> Self {
        Self::new(GodotError::ERR_INVALID_PARAMETER, message)
    }

    /// A layer or its tile set is wrong.
    pub fn data(message: impl Display) -> Self {
        Self::new(GodotError::ERR_INVALID_DATA, message)
    }

    /// One of the library's errors, in words that say more than its own.
    pub fn worded(error: Error, message: impl Display) -> Self {
        let code = match error {
            Error::EmptyGrid | Error::NoStart | Error::NoGoal => GodotError::ERR_UNCONFIGURED,
            Error::StartBlocked
            | Error::GoalBlocked
            | Error::BallBlocked
            | Error::BallsOverlap
            | Error::BallsWithChanges => GodotError::ERR_INVALID_DATA,
            Error::BadText => GodotError::ERR_PARSE_ERROR,
            Error::ChangingBoard => GodotError::ERR_UNAVAILABLE,
            Error::LimitReached => GodotError::ERR_TIMEOUT,
            Error::OutOfMemory => GodotError::ERR_OUT_OF_MEMORY,
            Error::Internal => GodotError::ERR_BUG,
            _ => GodotError::ERR_INVALID_PARAMETER,
        };
        Self::new(code, message)
    }

    /// Puts a place before the message.
    pub fn at(self, place: impl Display) -> Self {
        Self::new(self.code, format_args!("{place}: {}", self.message))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::worded(error, error)
    }
}

impl From<TryReserveError> for Failure {
    fn from(error: TryReserveError) -> Self {
        Error::from(error).into()
    }
}

thread_local! {
    static LAST: RefCell<Option<Failure>> = const { RefCell::new(None) };
}

/// How this thread's last [`attempt`] failed, if it did.
pub fn last() -> Option<Failure> {
    LAST.with_borrow(Clone::clone)
}

/// Runs the body of a method, and reports any failure once its locks are released.
pub fn attempt<T>(body: impl FnOnce() -> Result<T>) -> Result<T, GodotError> {
    match catching(body) {
        Ok(value) => {
            LAST.set(None);
            Ok(value)
        }
        Err(failure) => {
            godot_error!("maze3: {}", failure.message);
            let code = failure.code;
            // Last, since a script's logger may have called us.
            LAST.set(Some(failure));
            Err(code)
        }
    }
}

/// As [`attempt`], for a method that returns only an `Error`.
pub fn status(body: impl FnOnce() -> Result<()>) -> GodotError {
    attempt(body).err().unwrap_or(GodotError::OK)
}

fn catching<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|_| Err(Error::Internal.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shared::Shared;

    #[test]
    fn a_panic_is_an_error_and_leaves_the_object_usable() {
        let shared = Shared::<u32>::default();
        let result = catching::<()>(|| {
            let mut held = shared.lock();
            *held = 7;
            panic!("forced");
        });
        assert!(result.is_err_and(|failure| failure.code == GodotError::ERR_BUG));
        assert_eq!(*shared.lock(), 7);
    }
}
