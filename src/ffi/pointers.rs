//! Checks a C caller's pointers and turns them into references.
//!
//! What cannot be checked is the safety contract of every function here: a pointer that passes
//! leads to as many items as stated, and nothing else touches them while the result lives.

use super::c_char;
use crate::error::{Error, Result};
use crate::output::Output;
use std::alloc::{Layout, alloc};
use std::{ptr, slice};

#[inline(always)]
fn check<T>(pointer: *const T) -> Result<()> {
    if pointer.is_null() {
        Err(Error::NullPointer)
    } else if !pointer.is_aligned() {
        Err(Error::BadLayout)
    } else {
        Ok(())
    }
}

#[inline(always)]
pub(super) unsafe fn borrow<'a, T>(pointer: *const T) -> Result<&'a T> {
    check(pointer)?;
    // SAFETY: it is aligned and not null; the rest is the module's contract.
    Ok(unsafe { &*pointer })
}

#[inline(always)]
pub(super) unsafe fn borrow_mut<'a, T>(pointer: *mut T) -> Result<&'a mut T> {
    check(pointer)?;
    // SAFETY: it is aligned and not null; the rest is the module's contract.
    Ok(unsafe { &mut *pointer })
}

/// An input array, which may be null if it is empty.
#[inline(always)]
pub(super) unsafe fn items<'a, T>(pointer: *const T, len: usize) -> Result<&'a [T]> {
    if len == 0 {
        return Ok(&[]);
    }
    check(pointer)?;
    Layout::array::<T>(len).map_err(|_| Error::TooLarge)?;
    // SAFETY: it is aligned, not null and of a possible size; the rest is the module's contract.
    Ok(unsafe { slice::from_raw_parts(pointer, len) })
}

/// An output array, if it is wanted.
#[inline(always)]
pub(super) unsafe fn table<'a, T: Copy>(
    pointer: *mut T,
    len: usize,
) -> Result<Option<Output<'a, T>>> {
    if pointer.is_null() {
        return Ok(None);
    }
    check(pointer)?;
    // SAFETY: it is aligned and not null; the rest is the module's contract.
    Ok(Some(unsafe { Output::from_raw_parts(pointer, len) }))
}

/// An output of one value. It holds the value for errors from the start, so that every early
/// return leaves that behind.
pub(super) struct Out<T>(*mut T);

impl<T> Out<T> {
    #[inline(always)]
    pub unsafe fn new(pointer: *mut T, on_error: T) -> Self {
        let out = Self(pointer);
        out.set(on_error);
        out
    }

    #[inline(always)]
    pub fn is_wanted(&self) -> bool {
        !self.0.is_null()
    }

    #[inline(always)]
    pub fn check(&self) -> Result<()> {
        if self.0.is_aligned() { Ok(()) } else { Err(Error::BadLayout) }
    }

    #[inline(always)]
    pub fn set(&self, value: T) {
        if check(self.0).is_ok() {
            // SAFETY: it is aligned and not null; the rest is the contract of `new`.
            unsafe { self.0.write(value) }
        }
    }
}

impl Out<usize> {
    /// Sets the length of a list, and writes its items if they are wanted and all fit.
    pub fn set_list<T: Copy, I: Iterator<Item = T>>(
        &self,
        list: Option<Output<T>>,
        items: impl Fn() -> I,
    ) -> Result<()> {
        let count = items().count();
        self.set(count);
        if let Some(list) = list {
            let mut list = list.first(count).ok_or(Error::BufferTooSmall)?;
            items().enumerate().for_each(|(index, item)| list.put(index, item));
        }
        Ok(())
    }
}

/// An output string and its length. It is empty when dropped, unless it was finished.
pub(super) struct OutString<'a> {
    buffer: Option<Output<'a, u8>>,
    len: Out<usize>,
}

impl OutString<'_> {
    #[inline(always)]
    pub unsafe fn new(pointer: *mut c_char, capacity: usize, len: *mut usize) -> Self {
        // SAFETY: the module's contract.
        let (buffer, len) = unsafe { (table(pointer.cast(), capacity), Out::new(len, 0)) };
        Self { buffer: buffer.unwrap_or(None), len }
    }

    #[inline(always)]
    pub fn check(&self) -> Result<()> {
        self.len.check()
    }

    #[inline(always)]
    pub fn is_wanted(&self) -> bool {
        self.buffer.is_some() || self.len.is_wanted()
    }

    /// Where the text goes, for a caller that writes it there before it calls `finish`.
    #[inline(always)]
    pub fn buffer(&mut self) -> Output<'_, u8> {
        self.buffer.as_mut().map_or(Output::from(&mut [][..]), Output::reborrow)
    }

    /// Ends the string after its first `len` bytes, if they and the NUL fit.
    #[inline(always)]
    pub fn finish(&mut self, len: usize) -> Result<()> {
        self.len.set(len);
        match self.buffer.take() {
            Some(buffer) if len >= buffer.len() => {
                buffer.fill(0);
                Err(Error::BufferTooSmall)
            }
            Some(mut buffer) => {
                buffer.put(len, 0);
                Ok(())
            }
            None => Ok(()),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, text: &[u8]) -> Result<()> {
        if text.len() < self.buffer().len() {
            self.buffer().write(0, text);
        }
        self.finish(text.len())
    }
}

impl Drop for OutString<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.buffer().put(0, 0);
    }
}

/// `Box::new` that gives null where that would abort.
pub(super) fn new_handle<T: Default>() -> *mut T {
    const { assert!(size_of::<T>() > 0) };
    // SAFETY: the size is not zero.
    let pointer = unsafe { alloc(Layout::new::<T>()) }.cast::<T>();
    if !pointer.is_null() {
        // SAFETY: it was just allocated for a `T`.
        unsafe { ptr::write(pointer, T::default()) };
    }
    pointer
}

/// Frees what [`new_handle`] gave. A pointer that it cannot have given is ignored.
pub(super) unsafe fn free_handle<T>(pointer: *mut T) {
    if check(pointer).is_ok() {
        // SAFETY: the global allocator gave it for a `T`, as it would have for a `Box`.
        drop(unsafe { Box::from_raw(pointer) });
    }
}
