//! The C API: pointers in, statuses out, and no logic of its own.
//!
//! cbindgen turns this folder into `include/maze3.h`, doc comments included. It sees neither
//! macros nor the rest of the crate, so exports are written out. It reads `numbers.rs` too.
//! Every function has one safety contract: the conventions at the top of that header.

#![allow(
    non_camel_case_types,
    missing_docs,
    missing_debug_implementations,
    clippy::missing_safety_doc
)]
#![allow(rustdoc::broken_intra_doc_links, reason = "the comments are for C")]

// The blank lines keep rustfmt from sorting these: the header has them in this order.
mod status;

mod structs;

mod maze;

mod board;

mod level;

mod balls;

mod copy;

mod play;

mod solver;

mod text;

mod generator;

mod convert;

mod pointers;

/// cbindgen:ignore
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod wasm;

pub use crate::numbers::*;
pub use {
    balls::*, board::*, copy::*, generator::*, level::*, maze::*, play::*, solver::*, status::*,
    structs::*, text::*,
};

// `libc` is empty on a target that has no C library.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use libc::{c_char, c_int, c_void, ptrdiff_t, size_t};
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use std::{
    ffi::{c_char, c_int, c_void},
    primitive::{isize as ptrdiff_t, usize as size_t},
};
