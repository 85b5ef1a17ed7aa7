//! An allocator that counts what each thread asks for, and refuses on demand.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[derive(Clone, Copy)]
pub struct Usage {
    pub allocations: usize,
    /// Bytes allocated and not freed.
    pub live: isize,
    pub peak: isize,
    pub refused: usize,
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// Every allocation after this many is refused.
    pub allocations: usize,
    pub bytes: isize,
}

impl Limits {
    pub const NONE: Self = Self { allocations: usize::MAX, bytes: isize::MAX };
}

const UNUSED: Usage = Usage { allocations: 0, live: 0, peak: 0, refused: 0 };

thread_local! {
    static USAGE: Cell<Usage> = const { Cell::new(UNUSED) };
    static LIMITS: Cell<Limits> = const { Cell::new(Limits::NONE) };
}

/// Runs `body` within `limits`, and says what it used.
pub fn limited<R>(limits: Limits, body: impl FnOnce() -> R) -> (R, Usage) {
    USAGE.set(UNUSED);
    LIMITS.set(limits);
    let result = body();
    LIMITS.set(Limits::NONE);
    (result, USAGE.get())
}

pub fn usage(body: impl FnOnce()) -> Usage {
    limited(Limits::NONE, body).1
}

pub fn peak_bytes(body: impl FnOnce()) -> usize {
    usage(body).peak as usize
}

/// Counts an allocation of `bytes`, unless it is to be refused.
fn admit(bytes: usize) -> bool {
    let (mut usage, limits) = (USAGE.get(), LIMITS.get());
    let live = usage.live.saturating_add_unsigned(bytes);
    let admitted =
        std::thread::panicking() || usage.allocations < limits.allocations && live <= limits.bytes;
    if admitted {
        usage =
            Usage { allocations: usage.allocations + 1, live, peak: usage.peak.max(live), ..usage };
    }
    USAGE.set(Usage { refused: usage.refused + usize::from(!admitted), ..usage });
    admitted
}

fn release(bytes: usize) {
    let usage = USAGE.get();
    USAGE.set(Usage { live: usage.live.saturating_sub_unsigned(bytes), ..usage });
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: it hands every request to the system's allocator, or refuses it with null.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is the system allocator's.
        if admit(layout.size()) { unsafe { System.alloc(layout) } } else { std::ptr::null_mut() }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if admit(layout.size()) {
            // SAFETY: the caller's contract is the system allocator's.
            unsafe { System.alloc_zeroed(layout) }
        } else {
            std::ptr::null_mut()
        }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        release(layout.size());
        // SAFETY: the caller's contract is the system allocator's.
        unsafe { System.dealloc(pointer, layout) }
    }

    /// Counts the old and the new block together, as a reallocation that moves would need.
    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if !admit(size) {
            return std::ptr::null_mut();
        }
        release(layout.size());
        // SAFETY: the caller's contract is the system allocator's.
        unsafe { System.realloc(pointer, layout, size) }
    }
}
