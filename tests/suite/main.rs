//! All tests, in one program so that they share their support code and link once.

mod analysis;
mod balls;
mod boards;
mod changing;
mod contract;
mod generator;
mod levels;
mod limits;
mod mazes;
#[cfg(unix)]
mod native;
mod published;
mod rust_api;
mod stored;
mod support;
mod text;
mod vectors;
mod work;

/// Shows in the test report that they were left out.
#[cfg(not(unix))]
#[test]
#[ignore = "the C and C++ programs and the guard pages need a Unix system"]
fn native() {
    panic!("run `tests/scripts/targets windows` on Linux to test a Windows build from C");
}
