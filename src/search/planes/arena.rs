//! The memory that a solver keeps for planes.

#![allow(unsafe_code, reason = "one buffer serves every type of rows")]

use super::band::{Band, Memory, Store};
use super::layout::Layout;
use crate::error::Result;
use crate::memory::lengthen;
use crate::search::rows::Rows;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct CacheLine([u8; 64]);

/// Memory for planes of any type. A solver keeps it, since they would not fit a fiber's stack.
#[derive(Default)]
pub(super) struct Arena(Vec<CacheLine>);

impl Arena {
    /// Planes that hold whatever the last question left.
    #[inline(always)]
    pub fn planes<R: Rows, const K: usize>(
        &mut self,
        layout: Layout<R, K>,
    ) -> Result<Memory<'_, R>> {
        let count = layout.bands();
        let band_lines = (count * size_of::<Band<R>>()).div_ceil(size_of::<CacheLine>());
        let store_lines = (count * size_of::<Store<R>>()).div_ceil(size_of::<CacheLine>());
        lengthen(&mut self.0, band_lines + store_lines, CacheLine([0; 64]))?;
        let (bands, stores) = self.0.split_at_mut(band_lines);
        // SAFETY: the two parts are long enough and apart. Both types consist of `R` alone, which
        // a line is aligned for and whose token the layout has, so any bits are valid either way.
        Ok(unsafe {
            (
                std::slice::from_raw_parts_mut(bands.as_mut_ptr().cast(), count),
                std::slice::from_raw_parts_mut(stores.as_mut_ptr().cast(), count),
            )
        })
    }
}
