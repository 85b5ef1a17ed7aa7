//! Keeps a draft's walls symmetric. A wall either has a twin, and they move together, or lies on
//! the axis and stays on it.

use super::draft::{Draft, FIXED, Thing};
use super::random::Random;
use super::request::{RequestError, Symmetry, refuse_if};
use crate::board::{Cell, Tile};
use crate::error::Result;

const WALL: Thing = Thing::Tile(Tile::WALL);

impl Draft {
    /// Where the twin of a wall on `cell` would be, unless no wall may be there.
    fn image(&self, Cell { row, col }: Cell) -> Option<Cell> {
        let (other_row, other_col) = (self.size.rows - 1 - row, self.size.cols - 1 - col);
        let image = match self.symmetry {
            Symmetry::None => Cell::new(row, col),
            Symmetry::LeftRight => Cell::new(row, other_col),
            Symmetry::TopBottom => Cell::new(other_row, col),
            Symmetry::HalfTurn => Cell::new(other_row, other_col),
        };
        (self.occupants[self.size.index(image)] != FIXED).then_some(image)
    }

    fn is_on_axis(&self, cell: Cell) -> Option<bool> {
        self.image(cell).map(|image| image == cell)
    }

    /// Whether the walls can stay symmetric when a piece moves to a free cell.
    pub fn keeps_symmetry(&self, piece: usize, to: Cell) -> bool {
        match self.pieces[piece].thing {
            _ if self.symmetry == Symmetry::None => true,
            WALL => self.is_on_axis(to) == self.is_on_axis(self.pieces[piece].at),
            _ => self.occupant(to).is_none_or(|other| other.thing != WALL),
        }
    }

    /// As [`shift`](Self::shift), and a wall's twin moves with it.
    pub fn shift_with_twin(&mut self, piece: usize, to: Cell) -> Result<()> {
        let from = self.pieces[piece].at;
        if self.pieces[piece].thing == WALL
            && let (Some(twin), Some(image)) = (self.image(from), self.image(to))
            && twin != from
        {
            self.shift(self.occupants[self.size.index(twin)] as usize, image)?;
        }
        self.shift(piece, to)
    }

    pub fn cells_for_walls(&self) -> usize {
        self.free.iter().filter_map(|&cell| self.image(cell)).count()
    }

    /// How many of so many walls lie on the axis, or `None` if they cannot be symmetric.
    pub fn walls_on_axis(&self, walls: usize) -> Option<usize> {
        let count =
            |is_on| self.free.iter().filter(|&&it| self.is_on_axis(it) == Some(is_on)).count();
        let (on_axis, off_axis) = (count(true), count(false));
        let share = walls as u64 * on_axis as u64 / (on_axis + off_axis).max(1) as u64;
        let possible = walls.saturating_sub(off_axis)..=walls.min(on_axis);
        possible
            .filter(|it| (walls - it).is_multiple_of(2))
            .min_by_key(|&it| share.abs_diff(it as u64))
    }

    pub fn check_symmetry(&self) -> Result<(), RequestError> {
        refuse_if(
            self.symmetry != Symmetry::None && self.fill == Tile::WALL,
            c"walls cannot be both symmetric and the fill",
        )?;
        let walls = self.pieces.iter().filter(|piece| piece.thing == WALL).count();
        refuse_if(
            self.walls_on_axis(walls).is_none(),
            c"this number of walls cannot be placed symmetrically: try one fewer",
        )
    }

    /// Makes scattered walls symmetric. They are next to one another among the pieces.
    pub fn arrange_walls(&mut self, random: &mut Random) -> Result<()> {
        let walls = self.pieces.iter().filter(|piece| piece.thing == WALL).count();
        let first = self.pieces.iter().position(|piece| piece.thing == WALL);
        let Some(first) = first.filter(|_| self.symmetry != Symmetry::None) else { return Ok(()) };
        let (mut piece, paired) =
            (first, first + self.walls_on_axis(walls).expect("the number fits"));
        while piece < first + walls {
            let is_taken =
                |cell| (first..piece).contains(&(self.occupants[self.size.index(cell)] as usize));
            let fits = |cell| self.is_on_axis(cell) == Some(piece < paired) && !is_taken(cell);
            let cell = self.free
                [random.find(self.free.len(), |it| fits(self.free[it])).expect("the number fits")];
            for cell in
                [Some(cell), self.image(cell).filter(|&image| image != cell)].into_iter().flatten()
            {
                self.shift(piece, cell)?;
                piece += 1;
            }
        }
        Ok(())
    }
}
