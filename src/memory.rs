//! Lists that grow so that a failed allocation is an error, where `std` would abort.

use crate::error::Result;

pub(crate) trait TryGrow<T> {
    fn try_push(&mut self, value: T) -> Result<()>;

    /// Makes the length at least `len`. Old items keep their values; new ones get `value`.
    fn try_lengthen(&mut self, len: usize, value: T) -> Result<()>;

    /// Replaces the contents with `len` copies of `value`.
    fn try_refill(&mut self, len: usize, value: T) -> Result<()>;
}

impl<T: Clone> TryGrow<T> for Vec<T> {
    #[inline(always)]
    fn try_push(&mut self, value: T) -> Result<()> {
        if self.len() == self.capacity() {
            self.try_reserve(1)?;
        }
        self.push(value);
        Ok(())
    }

    #[inline(always)]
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

/// A list whose conditional push needs no branch. It reads as a slice.
#[derive(Default)]
pub(crate) struct Queue<T> {
    slots: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> Queue<T> {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Must precede `more` pushes, wanted or not.
    #[inline(always)]
    pub fn make_room(&mut self, more: usize) -> Result<()> {
        self.make_room_within(more, usize::MAX)
    }

    /// The same, for a queue that never needs more than `most` slots.
    #[inline(always)]
    pub fn make_room_within(&mut self, more: usize, most: usize) -> Result<()> {
        if self.len + more > self.slots.len() { self.grow(self.len + more, most) } else { Ok(()) }
    }

    /// Capacities double up to a quarter of `most`, so the last copy needs at most 1.25 times that.
    /// Only a little more than is needed gets written.
    #[cold]
    fn grow(&mut self, needed: usize, most: usize) -> Result<()> {
        let len = needed.next_multiple_of(256).min(most);
        if len > self.slots.capacity() {
            let capacity = if len > most / 4 { most } else { most >> (most / len).ilog2() };
            self.slots.try_reserve_exact(capacity - self.slots.len())?;
        }
        self.slots.try_lengthen(len, T::default())
    }

    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, value: T) {
        let len = self.len;
        self.slots[len] = value;
        self.len = len + usize::from(wanted);
    }
}

impl<T> std::ops::Deref for Queue<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.slots[..self.len]
    }
}
