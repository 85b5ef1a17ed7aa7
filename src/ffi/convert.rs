//! Turns the C API's numbers and structs into Rust's types, and back.

use super::pointers::{borrow, items};
use super::structs::*;
use super::{MAZE3_INHERIT, MAZE3_UNREACHABLE, c_char, maze3_tile};
use crate::error::{Error, Result};
use crate::{Ball, Cell, Family, Fault, Grid, Link, Outcome, Query, Report, Step, Tile};

/// A rule that may be left as it is.
pub(super) fn if_given<T: Family>(number: u32) -> Result<Option<T>> {
    (number != MAZE3_INHERIT).then(|| T::from_number(number)).transpose()
}

#[inline(always)]
pub(super) fn tile(bits: maze3_tile) -> Result<Tile> {
    Tile::from_bits(bits).ok_or(Error::BadTile)
}

#[inline(always)]
pub(super) unsafe fn read_grid<'a>(grid: *const maze3_grid) -> Result<Grid<'a>> {
    // SAFETY: the caller's struct describes an array that it can read.
    unsafe {
        let grid = borrow(grid)?;
        let strides = [grid.row_stride, grid.col_stride];
        Grid::from_raw_parts(grid.data.cast(), (grid.rows, grid.cols), grid.item_size, strides)
    }
}

#[inline(always)]
pub(super) unsafe fn read_query<'a>(query: *const maze3_query) -> Result<Query<'a>> {
    // SAFETY: the caller's struct lists `goal_count` cells, and `Cell` is laid out as they are.
    unsafe {
        let goalless = read_query_without_goals(query)?;
        Ok(Query { goals: items((*query).goals.cast::<Cell>(), (*query).goal_count)?, ..goalless })
    }
}

#[inline(always)]
pub(super) unsafe fn read_query_without_goals<'a>(query: *const maze3_query) -> Result<Query<'a>> {
    // SAFETY: the caller can read its struct.
    let query = unsafe { borrow(query) }?;
    Ok(Query {
        start: query.start.into(),
        goals: &[],
        goal_rule: Family::from_number(query.goal_rule)?,
        cost_rule: Family::from_number(query.cost_rule)?,
    })
}

impl From<Query<'_>> for maze3_query {
    fn from(Query { start, goals, goal_rule, cost_rule }: Query) -> Self {
        Self {
            start: start.into(),
            goals: if goals.is_empty() { std::ptr::null() } else { goals.as_ptr().cast() },
            goal_count: goals.len(),
            goal_rule: goal_rule.number(),
            cost_rule: cost_rule.number(),
        }
    }
}

impl From<Link> for maze3_link {
    fn from(Link { from, to, portal }: Link) -> Self {
        Self { from: from.into(), to: to.into(), portal_rule: portal.number() }
    }
}

impl From<Ball> for maze3_ball {
    fn from(Ball { name, at, role }: Ball) -> Self {
        Self { at: at.into(), name: name as c_char, role: role.number() as u8 }
    }
}

impl From<maze3_cell> for Cell {
    fn from(maze3_cell { row, col }: maze3_cell) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for maze3_cell {
    fn from(Cell { row, col }: Cell) -> Self {
        Self { row, col }
    }
}

impl From<Outcome> for maze3_outcome {
    fn from(Outcome { at, moves, cells, end, heading, events, ball }: Outcome) -> Self {
        let end = end.number();
        let heading = heading.map_or(0, |heading| heading.letter() as c_char);
        Self {
            at: at.into(),
            moves,
            cells,
            end,
            heading,
            events: events.bits(),
            ball: ball as c_char,
        }
    }
}

impl From<Step> for maze3_step {
    fn from(Step { at, heading, how, events, ball }: Step) -> Self {
        let how = how.number() as u8;
        Self {
            at: at.into(),
            heading: heading.letter() as c_char,
            how,
            events: events.bits(),
            ball: ball as c_char,
        }
    }
}

impl From<Report> for maze3_report {
    fn from(Report { cost, optimal_routes, positions, soft_locks, decisions }: Report) -> Self {
        Self {
            optimal_routes,
            cost: cost.unwrap_or(MAZE3_UNREACHABLE),
            positions,
            soft_locks,
            decisions,
        }
    }
}

impl From<Fault> for maze3_fault {
    fn from(Fault { cell, letter, ball }: Fault) -> Self {
        Self {
            cell: cell.unwrap_or(Cell::NOWHERE).into(),
            letter: letter.map_or(0, |at| at + 1),
            ball: ball.unwrap_or(0) as c_char,
        }
    }
}
