//! Saves and restores all that a board holds, as bytes. Version 1 is little-endian, and has:
//!
//! ```text
//! "maze3", the version, then a byte each for the game's four rules, the level's, the edge and the status
//! rows, columns                         32 bits each, as all numbers but tiles are
//! each tile                             16 bits; nothing follows an unloaded board's size
//! the keys
//! how many goals, and each goal
//! how many links, and each link's entrance and exit, and a byte for its rule
//! how many balls, and each ball's cell, and a byte each for its name and its role
//! ```
//!
//! A rule, a role or a status is its number in the C API.

use super::{Ball, Board, Cell, Features, Kind, Rules, Size, Tile};
use crate::error::{Error, Result};
use crate::family::Family;
use crate::memory::{TryGrow, try_collect};

const MARK: [u8; 6] = *b"maze3\x01";

impl Board {
    /// The whole board, for [`restore`](Self::restore) in this release or any later one. Unlike its
    /// text, this has the game's rules, and is as quick to make as a copy.
    ///
    /// # Errors
    /// Memory ran out.
    pub fn save(&self) -> Result<Vec<u8>> {
        let (level, mut out) = (&self.level, Vec::new());
        let lists = 2 * level.size.cells() + 8 * level.goals.len() + 17 * level.links.count;
        out.try_reserve_exact(64 + lists + 10 * self.balls().count())?;
        let cell = |out: &mut Vec<u8>, cell: Cell| {
            out.extend([cell.row, cell.col].map(u32::to_le_bytes).as_flattened());
        };
        out.extend(MARK);
        for rules in [self.game_rules, level.rules] {
            let Rules { goal, cost, moving, winning } = rules;
            let numbers = [goal.number(), cost.number(), moving.number(), winning.number()];
            out.extend(numbers.map(|number| number as u8));
        }
        out.extend([level.edge.number() as u8, self.status.number() as u8]);
        cell(&mut out, Cell::new(level.size.rows, level.size.cols));
        if level.size.rows == 0 {
            return Ok(out);
        }
        out.extend(level.tile_bits().iter().flat_map(|it| (it & !Tile::LINKED_BIT).to_le_bytes()));
        out.extend(level.keys.to_le_bytes());
        out.extend((level.goals.len() as u32).to_le_bytes());
        level.goals.iter().for_each(|&goal| cell(&mut out, goal));
        out.extend((level.links.count as u32).to_le_bytes());
        for link in self.links() {
            cell(&mut out, link.from);
            cell(&mut out, link.to);
            out.push(link.portal.number() as u8);
        }
        out.extend((self.balls().count() as u32).to_le_bytes());
        for ball in self.balls() {
            cell(&mut out, ball.at);
            out.extend([ball.name, ball.role.number() as u8]);
        }
        Ok(out)
    }

    /// The board that [`save`](Self::save) gave these bytes for.
    ///
    /// # Errors
    /// [`Error::BadSave`] if they are anything else, or memory ran out.
    pub fn restore(bytes: &[u8]) -> Result<Self> {
        let mut input = Input(bytes);
        match input.board() {
            Ok(board) if input.0.is_empty() => Ok(board),
            Err(Error::OutOfMemory) => Err(Error::OutOfMemory),
            _ => Err(Error::BadSave),
        }
    }
}

/// The bytes that are still to be read.
struct Input<'a>(&'a [u8]);

impl<'a> Input<'a> {
    fn board(&mut self) -> Result<Board> {
        if self.items(1)? != [MARK] {
            return Err(Error::BadSave);
        }
        let mut board = Board { game_rules: self.rules()?, ..Board::new() };
        let (rules, edge, status) = (self.rules()?, self.choice()?, self.choice()?);
        let Cell { row: rows, col: cols } = self.cell()?;
        if (rows, cols) != (0, 0) {
            let size = Size::new(rows as usize, cols as usize)?;
            board.load(size, |tiles| self.tiles(size.cells(), tiles))?;
            board.set_edge(edge)?;
            board.set_keys(self.number()?)?;
            let count = self.number()? as usize;
            let goals = self.items::<8>(count)?.iter().map(|goal| Input(goal).cell());
            board.set_goals(&try_collect(goals)?)?;
            for _ in 0..self.number()? {
                board.link(self.cell()?, self.cell()?, self.choice()?)?;
            }
            for _ in 0..self.number()? {
                board.set_ball(Ball {
                    at: self.cell()?,
                    name: self.byte()?,
                    role: self.choice()?,
                })?;
            }
        }
        board.level.rules = rules;
        board.set_status(status);
        Ok(board)
    }

    fn tiles(&mut self, cells: usize, tiles: &mut Vec<u16>) -> Result<Features> {
        let (saved, mut are_valid, mut union) = (self.items(cells)?, true, 0);
        tiles.try_lengthen(cells, 0)?;
        for (bits, &bytes) in tiles.iter_mut().zip(saved) {
            *bits = u16::from_le_bytes(bytes);
            let (tile, public) = (Tile(*bits), Tile(*bits).public());
            are_valid &=
                Tile::is_valid(public.0.into()) & (tile == public || tile == public.closed());
            union |= public.0;
        }
        if are_valid {
            Ok(Features::covering(union, Kind::ALL.len() - 1))
        } else {
            Err(Error::BadSave)
        }
    }

    fn items<const N: usize>(&mut self, count: usize) -> Result<&'a [[u8; N]]> {
        let bytes = count.checked_mul(N).and_then(|len| self.0.split_off(..len));
        Ok(bytes.ok_or(Error::BadSave)?.as_chunks().0)
    }

    fn number(&mut self) -> Result<u32> {
        Ok(u32::from_le_bytes(self.items(1)?[0]))
    }

    fn cell(&mut self) -> Result<Cell> {
        Ok(Cell::new(self.number()?, self.number()?))
    }

    fn byte(&mut self) -> Result<u8> {
        Ok(u8::from_le_bytes(self.items(1)?[0]))
    }

    fn choice<T: Family>(&mut self) -> Result<T> {
        T::from_number(self.byte()?.into())
    }

    fn rules(&mut self) -> Result<Rules> {
        Ok(Rules {
            goal: self.choice()?,
            cost: self.choice()?,
            moving: self.choice()?,
            winning: self.choice()?,
        })
    }
}
