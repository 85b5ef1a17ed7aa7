//! All tests, in one program so that they share their support code and link once.

mod boards;
mod mazes;
mod published;
mod support;
