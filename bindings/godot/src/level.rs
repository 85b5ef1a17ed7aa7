//! A board, placed in a map's coordinates.

use crate::failure::{Failure, Result};
use godot::prelude::*;
use maze3::{Board, Cell, Error, Solver};

/// The cells that a board covers. Each has coordinates below `Vector2i::MAX`.
#[derive(Clone, Copy, Default)]
pub struct Region {
    pub origin: Vector2i,
    pub rows: usize,
    pub cols: usize,
}

impl Region {
    pub fn new(rect: Rect2i) -> Result<Self> {
        let Rect2i { position: origin, size } = rect;
        let (rows, cols) = (size.y as usize, size.x as usize);
        if size.x <= 0 || size.y <= 0 {
            Err(Failure::parameter(format_args!("the size {size} has no cells")))
        } else if let Err(error) = maze3::check_size(rows, cols) {
            Err(Failure::from(error).at(format_args!("size {size}")))
        } else if origin.x.checked_add(size.x).and(origin.y.checked_add(size.y)).is_none() {
            Err(Failure::parameter(format_args!("a board at {origin} would pass Vector2i.MAX")))
        } else {
            Ok(Self { origin, rows, cols })
        }
    }

    pub fn rect(self) -> Rect2i {
        Rect2i::new(self.origin, Vector2i::new(self.cols as i32, self.rows as i32))
    }

    pub fn len(self) -> usize {
        self.rows * self.cols
    }

    pub fn find(self, point: Vector2i) -> Option<Cell> {
        self.rect().contains_point(point).then(|| {
            let offset = point - self.origin;
            Cell::new(offset.y as u32, offset.x as u32)
        })
    }

    pub fn cell(self, point: Vector2i) -> Result<Cell> {
        self.find(point).ok_or_else(|| {
            if self.len() == 0 {
                return Error::EmptyGrid.into();
            }
            let (first, last) = (self.origin, self.rect().end() - Vector2i::ONE);
            Failure::parameter(format_args!(
                "{point} is outside the board, which runs from {first} to {last}"
            ))
        })
    }

    pub fn cells(self, points: &[Vector2i]) -> Result<Vec<Cell>> {
        points.iter().map(|&point| self.cell(point)).collect()
    }

    pub fn point(self, cell: Cell) -> Vector2i {
        self.origin + Vector2i::new(cell.col as i32, cell.row as i32)
    }

    /// A cell's place in a row-major table.
    pub fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }

    pub fn cell_at(self, index: usize) -> Cell {
        Cell::new((index / self.cols) as u32, (index % self.cols) as u32)
    }
}

/// All that a `Maze3Board` holds.
#[derive(Default)]
pub struct Level {
    pub board: Board,
    pub solver: Solver,
    pub origin: Vector2i,
}

impl Level {
    pub fn copy_of(board: &Board, origin: Vector2i) -> Result<Self> {
        let mut level = Self { origin, ..Self::default() };
        level.board.try_clone_from(board)?;
        Ok(level)
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { solver: self.solver.clone(), ..Self::copy_of(&self.board, self.origin)? })
    }

    /// It has no cells until a load.
    pub fn region(&self) -> Region {
        let (rows, cols) = self.board.size().unwrap_or_default();
        Region { origin: self.origin, rows: rows as usize, cols: cols as usize }
    }

    /// Names the start, goal, ball or letter that a question with these moves refused.
    pub fn explain(&self, error: Error, moves: &str) -> Failure {
        let (fault, failure) = (
            self.board.explain(error, &self.board.query(), moves.as_bytes()),
            Failure::from(error),
        );
        // All that comes before a refused letter is ASCII.
        let letter = fault.letter.and_then(|index| moves.char_indices().nth(index));
        match (letter, fault.ball, fault.cell.map(|cell| self.region().point(cell))) {
            (Some((index, letter)), ..) => {
                failure.at(format_args!("\"{letter}\" at index {index}"))
            }
            (_, Some(name), Some(point)) => {
                failure.at(format_args!("ball {} at {point}", char::from(name)))
            }
            (_, None, Some(point)) => failure.at(point),
            _ => failure,
        }
    }
}
