//! Sets of cells of a 16 by 16 board, with a row in each lane of a vector.

use crate::bits::set_bits;
use crate::board::{Cell, Heading, each_heading};
use crate::search::rows::{Rows, Vector};
use fearless_simd::{prelude::*, u16x16};

pub(super) const SIDE: usize = 16;
pub(super) const SPOTS: usize = SIDE * SIDE;

pub(super) type Plane<S> = Vector<S, u16x16<S>>;

/// A plane in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Stored(pub [u16; SIDE]);

impl Stored {
    #[inline(always)]
    pub fn of<S: Simd>(plane: Plane<S>) -> Self {
        Self(plane.lanes().into())
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Plane<S> {
        Plane::new(u16x16::simd_from(simd, self.0))
    }

    #[inline(always)]
    pub fn has(&self, spot: Spot) -> bool {
        self.0[spot.row()] >> spot.col() & 1 != 0
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        (0..).step_by(64).zip(self.0.as_chunks::<4>().0).flat_map(|(first, rows)| {
            let word = rows.iter().rfold(0, |word, &row| word << SIDE | u64::from(row));
            set_bits(word).map(move |bit| Spot((first + bit) as u8))
        })
    }

    #[inline(always)]
    pub fn add(&mut self, spot: Spot) {
        self.0[spot.row()] |= 1 << spot.col();
    }
}

/// A cell in one byte, as its row and then its column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot(pub u8);

impl Spot {
    #[inline(always)]
    pub fn of(cell: Cell) -> Self {
        Self((cell.row << 4 | cell.col) as u8)
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.row() as u32, self.col() as u32)
    }

    #[inline(always)]
    pub fn row(self) -> usize {
        usize::from(self.0 >> 4)
    }

    #[inline(always)]
    pub fn col(self) -> usize {
        usize::from(self.0 & 15)
    }

    /// The row or column that a heading goes along, and the spot's place on that line.
    #[inline(always)]
    pub fn on_line(self, heading: Heading) -> (usize, u32) {
        let (row, col) = (self.row(), self.col());
        if heading.is_horizontal() { (row, col as u32) } else { (col, row as u32) }
    }

    /// The spot at another place on that line.
    #[inline(always)]
    pub fn along(self, heading: Heading, place: u32) -> Self {
        Self(if heading.is_horizontal() {
            self.0 & 0xf0 | place as u8
        } else {
            self.0 & 15 | (place as u8) << 4
        })
    }

    #[inline(always)]
    pub fn plane<S: Simd>(self, simd: S) -> Plane<S> {
        self.line(simd, Heading::Down) & self.line(simd, Heading::Right)
    }

    /// The whole row or column that a heading goes along.
    #[inline(always)]
    pub fn line<S: Simd>(self, simd: S, heading: Heading) -> Plane<S> {
        const LINES: &[[Stored; SIDE]; 2] = &[bands(true, (0, 0)), bands(false, (0, 0))];
        LINES[usize::from(!heading.is_horizontal())][self.on_line(heading).0].load(simd)
    }

    /// The cells of all lines that are farther along a heading.
    #[inline(always)]
    pub fn beyond<S: Simd>(self, simd: S, heading: Heading) -> Plane<S> {
        const BEYOND: &[[Stored; SIDE]; 4] = &each_heading!(heading => {
            bands(!heading.is_horizontal(), if heading.is_ascending() { (1, 15) } else { (-15, -1) })
        });
        BEYOND[heading as usize][self.on_line(heading).1 as usize].load(simd)
    }
}

/// For each row or column, the plane of those that are from `least` to `most` after it.
const fn bands(of_rows: bool, (least, most): (isize, isize)) -> [Stored; SIDE] {
    let (mut planes, mut index) = ([Stored([0; SIDE]); SIDE], 0);
    while index < SIDE * SIDE * SIDE {
        let (plane, row, col) = (index / SIDE / SIDE, index / SIDE % SIDE, index % SIDE);
        let after = if of_rows { row } else { col } as isize - plane as isize;
        planes[plane].0[row] |= ((least <= after && after <= most) as u16) << col;
        index += 1;
    }
    planes
}

/// The cells that a plane has on the line through a spot, as a bit for each place.
#[inline(always)]
pub(super) fn places<S: Simd>(plane: Plane<S>, spot: Spot, heading: Heading) -> u64 {
    if heading.is_horizontal() {
        plane.piece(spot.row(), 0)
    } else {
        plane.lanes_with(spot.col() as u32)
    }
}

/// Every cell moved on by one.
#[inline(always)]
pub(super) fn step<S: Simd>(cells: Plane<S>, heading: Heading) -> Plane<S> {
    match heading {
        Heading::Left => cells.left(1),
        Heading::Right => cells.right(1),
        _ => cells.slide(1, heading.is_ascending()),
    }
}

/// The cells, and all of `open` that they spread to in an unbroken line.
#[inline(always)]
pub(super) fn fill<S: Simd>(mut cells: Plane<S>, mut open: Plane<S>, heading: Heading) -> Plane<S> {
    match heading {
        Heading::Left => cells.fill_left(open),
        Heading::Right => cells.fill_right(open),
        _ => {
            for doubling in 0..4 {
                cells = cells | (cells.slide(1 << doubling, heading.is_ascending()) & open);
                open = open & open.slide(1 << doubling, heading.is_ascending());
            }
            cells
        }
    }
}

/// The plane with its rows and columns swapped.
#[inline(always)]
pub(super) fn transposed<S: Simd>(plane: Plane<S>) -> Stored {
    let mut columns = Stored::default();
    for col in 0..SIDE {
        columns.0[col] = plane.lanes_with(col as u32) as u16;
    }
    columns
}
