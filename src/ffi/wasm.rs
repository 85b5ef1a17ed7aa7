//! What a JavaScript host needs beyond the C API: memory for its arguments.

use std::alloc::{Layout, alloc, dealloc};

/// Enough for every type in the C API, and for vectors.
const ALIGNMENT: usize = 16;

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), ALIGNMENT).ok()
}

/// Uninitialised bytes, or NULL when out of memory.
#[unsafe(no_mangle)]
extern "C" fn maze3_wasm_alloc(size: usize) -> *mut u8 {
    // SAFETY: the layout is never empty.
    layout(size).map_or(std::ptr::null_mut(), |layout| unsafe { alloc(layout) })
}

/// Frees what `maze3_wasm_alloc` gave for that size. NULL is ignored.
#[unsafe(no_mangle)]
unsafe extern "C" fn maze3_wasm_free(bytes: *mut u8, size: usize) {
    if let Some(layout) = layout(size).filter(|_| !bytes.is_null()) {
        // SAFETY: the caller got `bytes` for this size, and so for this layout.
        unsafe { dealloc(bytes, layout) }
    }
}
