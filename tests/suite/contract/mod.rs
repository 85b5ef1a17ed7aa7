//! The promises of `docs/guarantees.md`, for every exported function.

mod arguments;
mod calls;
#[cfg(unix)]
mod guard_pages;
mod memory;
