//! Where a board's cells are in a plane.
//!
//! A plane is cut into *bands*, each of which is one [`Rows`]. Rows are dealt out to them in turn,
//! like cards. With three bands:
//!
//! ```text
//!          lane 0   lane 1   lane 2   lane 3
//! band 0   row 0    row 3    row 6    row 9
//! band 1   row 1    row 4    row 7    row 10
//! band 2   row 2    row 5    row 8    row 11
//! ```
//!
//! The row below is then the same lane of the next band, and only the last band has to move its
//! rows between lanes, which is slow.

use crate::board::{Cell, Heading, Size};
use crate::search::rows::Rows;

/// The number of bands of a layout that has as many as its board needs. Those stay in memory,
/// where a constant number are kept in registers as far as they fit.
pub(super) const ANY: usize = 0;

/// Runs a block for each band of a layout with `$fixed` bands, unrolled if that is not [`ANY`].
macro_rules! each_band {
    ($band:ident in $fixed:ident, $count:expr => $body:block) => {
        $crate::search::planes::layout::repeat::<$fixed>(
            $count,
            #[inline(always)]
            |$band| $body,
        )
    };
}
pub(super) use each_band;

/// What [`each_band`] calls. The compiler would not unroll so large a body by itself.
#[inline(always)]
pub(super) fn repeat<const K: usize>(count: usize, mut body: impl FnMut(usize)) {
    macro_rules! unrolled {
        ($($band:literal)*) => {$(
            if const { $band < K } {
                body($band);
            }
        )*};
    }
    const { assert!(K <= 8) };
    unrolled!(0 1 2 3 4 5 6 7);
    if const { K == ANY } {
        for band in 0..count {
            body(band);
        }
    }
}

/// A cell's place in a plane.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub band: usize,
    pub lane: usize,
    pub col: u32,
}

/// A board's size, in `K` bands of `R`.
#[derive(Clone, Copy)]
pub(super) struct Layout<R: Rows, const K: usize> {
    pub simd: R::Simd,
    pub size: Size,
}

impl<R: Rows, const K: usize> Layout<R, K> {
    #[inline(always)]
    pub fn new(simd: R::Simd, size: Size) -> Self {
        let layout = Self { simd, size };
        debug_assert!(size.cols as usize <= R::WIDTH);
        debug_assert!(size.rows as usize <= layout.bands() * R::LANES);
        layout
    }

    #[inline(always)]
    pub fn bands(self) -> usize {
        if K == ANY { (self.size.rows as usize).div_ceil(R::LANES) } else { K }
    }

    #[inline(always)]
    pub fn place(self, Cell { row, col }: Cell) -> Place {
        let bands = self.bands() as u32;
        Place { band: (row % bands) as usize, lane: (row / bands) as usize, col }
    }

    #[inline(always)]
    pub fn none(self) -> R {
        R::none(self.simd)
    }

    /// A band of the plane that has one cell.
    #[inline(always)]
    pub fn cell(self, band: usize, place: Place) -> R {
        R::cell(self.simd, if band == place.band { place.lane } else { R::LANES }, place.col)
    }

    /// A band of the plane that has the whole board.
    #[inline(always)]
    pub fn inside(self, band: usize) -> R {
        self.rectangle(band, self.size)
    }

    /// A band of the plane that has the row or column from which `heading` leaves the board.
    #[inline(always)]
    pub fn edge(self, band: usize, heading: Heading) -> R {
        let (Size { rows, cols }, inside) = (self.size, self.inside(band));
        match heading {
            Heading::Down => inside ^ self.rectangle(band, Size { rows: rows - 1, cols }),
            Heading::Left => self.rectangle(band, Size { rows, cols: 1 }),
            Heading::Right => inside ^ self.rectangle(band, Size { rows, cols: cols - 1 }),
            Heading::Up => self.rectangle(band, Size { rows: 1, cols }),
        }
    }

    /// A band of the plane that has the cells of this size from the top left.
    #[inline(always)]
    fn rectangle(self, band: usize, size: Size) -> R {
        let end = self.place(Cell::new(size.rows, 0));
        R::rectangle(self.simd, end.lane + usize::from(band < end.band), size.cols)
    }
}
