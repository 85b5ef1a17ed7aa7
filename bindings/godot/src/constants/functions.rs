//! The static methods of the class `Maze3`.

use super::*;
use crate::convert;
use crate::failure::{self, attempt};
use godot::global::Error as GodotError;

#[godot_api(secondary)]
impl Maze3 {
    /// Returns `OK`, or the error of the last call on this thread that could fail. It tells an empty
    /// answer from a failure.
    #[func]
    fn get_last_error() -> GodotError {
        failure::last().map_or(GodotError::OK, |failure| failure.code)
    }

    /// Returns the cause of [method get_last_error], or an empty string.
    #[func]
    fn get_last_error_message() -> GString {
        failure::last().map(|failure| GString::from(&failure.message)).unwrap_or_default()
    }

    /// Returns the direction of a move: `Vector2i.DOWN` for `"d"`, and so on for `"l"`, `"r"` and `"u"`.
    #[func]
    fn to_direction(letter: GString) -> Vector2i {
        convert::direction(attempt(|| convert::heading(&letter)).ok())
    }

    /// Returns the letter of a move: `"d"` for `Vector2i.DOWN`, and so on.
    #[func]
    fn to_letter(direction: Vector2i) -> GString {
        attempt(|| convert::letter(direction)).unwrap_or_default()
    }
}
