//! A character for each cell of a board, for writing it and for drawing on it.

use super::symbols::{self, GOAL, HELPER, PLAYER, START};
use crate::board::Size;
use crate::error::Result;
use crate::{Board, Cell, Query};

pub(super) struct Picture {
    size: Size,
    /// Each row, and its newline.
    bytes: Vec<u8>,
}

impl Picture {
    /// Shows the tiles, and over them those of the query's cells that are on the board.
    pub fn new(board: &Board, query: &Query) -> Result<Self> {
        let size = board.loaded_size()?;
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size.cells() + size.rows as usize)?;
        let mut characters = board.tiles().map(|tile| symbols::nearest(tile).0);
        for _ in 0..size.rows {
            bytes.extend(characters.by_ref().take(size.cols as usize).chain([b'\n']));
        }
        let mut picture = Self { size, bytes };
        let labels = query.goals.iter().map(|&goal| (goal, GOAL)).chain([(query.start, START)]);
        for (cell, label) in labels.filter(|&(cell, _)| size.contains(cell)) {
            *picture.at(cell) = label;
        }
        Ok(picture)
    }

    pub fn at(&mut self, cell: Cell) -> &mut u8 {
        &mut self.bytes[self.size.index(cell) + cell.row as usize]
    }

    /// Whether the cell shows a ball or a goal.
    pub fn has_role(&mut self, cell: Cell) -> bool {
        matches!(*self.at(cell), START | GOAL | PLAYER | HELPER)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes).expect("a picture is ASCII")
    }

    pub fn into_string(self) -> String {
        String::from_utf8(self.bytes).expect("a picture is ASCII")
    }
}
