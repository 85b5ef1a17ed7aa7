//! Lists that grow so that a failed allocation is an error, where `std` would abort.

use crate::error::Result;
use std::collections::BinaryHeap;
use std::ops::{Deref, DerefMut};

pub(crate) trait TryGrow<T> {
    fn try_push(&mut self, value: T) -> Result<()>;

    /// Makes the length at least `len`. Old items keep their values; new ones get `value`.
    fn try_lengthen(&mut self, len: usize, value: T) -> Result<()>;

    /// Replaces the contents with `len` copies of `value`.
    fn try_refill(&mut self, len: usize, value: T) -> Result<()>;
}

impl<T: Clone> TryGrow<T> for Vec<T> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn try_push(&mut self, value: T) -> Result<()> {
        crate::hooks::checkpoint();
        if self.len() == self.capacity() {
            self.try_reserve(1)?;
        }
        self.push(value);
        Ok(())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn try_lengthen(&mut self, len: usize, value: T) -> Result<()> {
        if self.len() < len {
            self.try_reserve(len - self.len())?;
            self.resize(len, value);
        }
        Ok(())
    }

    #[inline(always)]
    fn try_refill(&mut self, len: usize, value: T) -> Result<()> {
        self.clear();
        self.try_lengthen(len, value)
    }
}

/// Makes room for `list` to become a copy of `items`, so that the copying cannot fail.
pub(crate) fn reserve_for<T>(list: &mut Vec<T>, items: &[T]) -> Result<()> {
    Ok(list.try_reserve(items.len().saturating_sub(list.len()))?)
}

/// Collects items until one is an error.
pub(crate) fn try_collect<T>(items: impl ExactSizeIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(items.len())?;
    for item in items {
        list.push(item?);
    }
    Ok(list)
}

/// [`TryGrow::try_lengthen`], with the growing out of line: for code that is compiled many times.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn lengthen<T: Clone>(list: &mut Vec<T>, len: usize, value: T) -> Result<()> {
    #[cold]
    #[inline(never)]
    fn grow<T: Clone>(list: &mut Vec<T>, len: usize, value: T) -> Result<()> {
        list.try_lengthen(len, value)
    }
    if list.len() < len { grow(list, len, value) } else { Ok(()) }
}

/// A box that can fail to be made. Safe Rust has those only for arrays.
pub(crate) struct Boxed<T>(Box<[T; 1]>);

impl<T: Default> Boxed<T> {
    /// Out of line, a large value is on the stack only here.
    #[inline(never)]
    pub fn try_default() -> Result<Self> {
        let mut list = Vec::new();
        list.try_reserve_exact(1)?;
        list.resize_with(1, T::default);
        Ok(Self(list.try_into().ok().expect("it has one item")))
    }
}

impl<T> Deref for Boxed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0[0]
    }
}

impl<T> DerefMut for Boxed<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0[0]
    }
}

/// A heap sort, which is far less code than `sort_unstable` for a web page to download.
pub(crate) fn sort<T: Ord>(list: &mut Vec<T>) {
    *list = BinaryHeap::from(std::mem::take(list)).into_sorted_vec();
}
