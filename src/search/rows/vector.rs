//! Rows for boards of up to 64 columns.

use super::{FIRST_COLUMN, Rows, fill_left_by_doubling};
use crate::search::pack::low_bits;
use fearless_simd::prelude::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// An integer that holds a row.
pub(in crate::search) trait Lane: SimdIntElement + Into<u64> {
    fn truncated(bits: u64) -> Self;
}

macro_rules! lanes {
    ($($lane:ty),*) => {$(
        impl Lane for $lane {
            #[inline(always)]
            fn truncated(bits: u64) -> Self {
                bits as Self
            }
        }
    )*};
}
lanes!(u16, u32, u64);

/// A vector with a row in each lane.
#[derive(Clone, Copy)]
pub(in crate::search) struct Vector<S, V>(V, S);
bitwise!([S: Simd, V: SimdInt<S>] Vector<S, V>, 0);

impl<S: Simd, V: SimdInt<S, Element: Lane>> Vector<S, V> {
    #[inline(always)]
    pub fn new(rows: V) -> Self {
        Self(rows, rows.token())
    }

    #[inline(always)]
    pub fn lanes(self) -> V {
        self.0
    }

    /// `bits` in the lanes whose number passes `test`.
    #[inline(always)]
    fn in_lanes(simd: S, bits: V::Element, test: impl Fn(V) -> V::Mask) -> Self {
        let numbers = V::from_fn(
            simd,
            #[inline(always)]
            |lane| Lane::truncated(lane as u64),
        );
        Self(test(numbers).select(V::splat(simd, bits), Self::none(simd).0), simd)
    }
}

// SAFETY: it is a vector of integers, laid out as their array, and tokens of no size.
unsafe impl<S: Simd, V: SimdInt<S, Element: Lane>> Rows for Vector<S, V> {
    type Simd = S;
    const LANES: usize = V::LEN;
    const WIDTH: usize = 8 * size_of::<V::Element>();

    #[inline(always)]
    fn none(simd: S) -> Self {
        Self(V::splat(simd, Lane::truncated(0)), simd)
    }

    #[inline(always)]
    fn cell(simd: S, lane: usize, col: u32) -> Self {
        Self::in_lanes(
            simd,
            Lane::truncated(1u64.unbounded_shl(col)),
            #[inline(always)]
            |numbers| numbers.simd_eq(V::Element::truncated(lane as u64)),
        )
    }

    #[inline(always)]
    fn rectangle(simd: S, lanes: usize, cols: u32) -> Self {
        Self::in_lanes(
            simd,
            Lane::truncated(low_bits(cols)),
            #[inline(always)]
            |numbers| numbers.simd_lt(V::Element::truncated(lanes as u64)),
        )
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.simd_eq(Self::none(self.1).0).all_true()
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.count_ones().reduce_sum().into() as u32
    }

    #[inline(always)]
    fn left(self, cols: u32) -> Self {
        Self(self.0 >> cols, self.1)
    }

    #[inline(always)]
    fn right(self, cols: u32) -> Self {
        Self(self.0 << cols, self.1)
    }

    #[inline(always)]
    fn slide(self, lanes: usize, ascending: bool) -> Self {
        // `shift_elements_left` and its kin would do, but take far longer to compile.
        let (rows, none) = (self.0, Self::none(self.1).0);
        macro_rules! by {
            ($lanes:literal of $($len:literal),*) => {
                $(if const { V::LEN == $len } {
                    if ascending {
                        none.slide::<{ $len - $lanes }>(rows)
                    } else {
                        rows.slide::<$lanes>(none)
                    }
                } else)* {
                    none
                }
            };
        }
        let slid = match lanes {
            1 => by!(1 of 2, 4, 8, 16),
            2 => by!(2 of 4, 8, 16),
            4 => by!(4 of 8, 16),
            _ => by!(8 of 16),
        };
        Self(slid, self.1)
    }

    #[inline(always)]
    fn spread_row(&self, lane: usize) -> Self {
        // AVX-512 can shuffle bytes across the vector, which is quicker than a trip through memory.
        if const { S::u8s::LEN == 64 } {
            let first_byte = (lane * Self::WIDTH / 8) as u64;
            let bytes = Lane::truncated(first_byte * FIRST_COLUMN + 0x0706_0504_0302_0100);
            Self(self.0.swizzle_dyn(V::splat(self.1, bytes).to_bytes()), self.1)
        } else {
            Self(V::splat(self.1, self.0[lane % V::LEN]), self.1)
        }
    }

    #[inline(always)]
    fn spread_column(self, col: u32) -> Self {
        Self(Self::none(self.1).0 - (self.0 >> col & V::Element::truncated(1)), self.1)
    }

    #[inline(always)]
    fn fill_left(self, open: Self) -> Self {
        // AVX-512 mirrors a row in two instructions, which beats six doublings.
        if const { S::u8s::LEN == 64 && Self::WIDTH == 64 } {
            let (cells, open) = (self.0.reverse_bits(), open.0.reverse_bits());
            Self(Self(cells, self.1).fill_right(Self(open, self.1)).0.reverse_bits(), self.1)
        } else {
            fill_left_by_doubling(self, open)
        }
    }

    #[inline(always)]
    fn fill_right(self, open: Self) -> Self {
        let track = open.0 | self.0;
        Self((!(track + self.0) & track) | self.0, self.1)
    }

    #[inline(always)]
    fn piece(&self, lane: usize, _: u32) -> u64 {
        self.0.as_slice()[lane % V::LEN].into()
    }

    #[inline(always)]
    fn set_piece(&mut self, lane: usize, _: u32, bits: u64) {
        self.0.as_mut_slice()[lane % V::LEN] = Lane::truncated(bits);
    }

    #[inline(always)]
    fn lanes_with(self, col: u32) -> u64 {
        (self.0 & V::Element::truncated(1 << col)).simd_ne(Self::none(self.1).0).to_bitmask()
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        const { assert!(cfg!(target_endian = "little"), "lanes must keep their order in a word") };
        let bytes = self.0.to_bytes();
        u64::from_ne_bytes(bytes.as_slice().as_chunks().0[index])
    }
}
