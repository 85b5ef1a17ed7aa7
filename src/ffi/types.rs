//! The C API's constants and plain structs, and their Rust counterparts.

use super::pointers::{borrow, items};
use super::{c_char, c_void, ptrdiff_t, size_t};
use crate::error::{Error, Result};
use crate::{
    Cell, CostRule, Edge, End, GoalRule, Grid, Outcome, Portal, Query, Report, Step, StepKind,
    Tile, mark,
};

/// The cost of a cell or goal that no route reaches.
pub const MAZE3_UNREACHABLE: u32 = u32::MAX;
/// The most rows, and the most columns, that a grid may have.
pub const MAZE3_MAX_SIDE: u32 = 32768;
/// The most cells that a grid may have: 2^28.
pub const MAZE3_MAX_CELLS: u32 = 268435456;

/// Exactly one MAZE3_TILE_ kind, OR-ed with any MAZE3_NO_ side flags. A tile acts on a ball
/// that enters it, never on one that starts there.
pub type maze3_tile = u16;

/// The ball rolls on.
pub const MAZE3_TILE_ICE: maze3_tile = 0;
/// The ball rests before it.
pub const MAZE3_TILE_WALL: maze3_tile = 1;
/// The ball rests on it.
pub const MAZE3_TILE_STOP: maze3_tile = 2;
/// The ball falls.
pub const MAZE3_TILE_PIT: maze3_tile = 3;
/// Turns the ball down.
pub const MAZE3_TILE_ARROW_DOWN: maze3_tile = 4;
/// Turns the ball left.
pub const MAZE3_TILE_ARROW_LEFT: maze3_tile = 5;
/// Turns the ball right.
pub const MAZE3_TILE_ARROW_RIGHT: maze3_tile = 6;
/// Turns the ball up.
pub const MAZE3_TILE_ARROW_UP: maze3_tile = 7;
/// Swaps right with up, and left with down.
pub const MAZE3_TILE_MIRROR_SLASH: maze3_tile = 8;
/// Swaps right with down, and left with up.
pub const MAZE3_TILE_MIRROR_BACKSLASH: maze3_tile = 9;
/// The bits of a tile that hold its kind.
pub const MAZE3_TILE_KIND_MASK: maze3_tile = 0x00f;
/// The ball cannot leave through the bottom. Both flags of a side make a thin wall.
pub const MAZE3_NO_EXIT_BOTTOM: maze3_tile = 0x010;
/// The ball cannot leave through the left side.
pub const MAZE3_NO_EXIT_LEFT: maze3_tile = 0x020;
/// The ball cannot leave through the right side.
pub const MAZE3_NO_EXIT_RIGHT: maze3_tile = 0x040;
/// The ball cannot leave through the top.
pub const MAZE3_NO_EXIT_TOP: maze3_tile = 0x080;
/// The ball cannot enter through the bottom.
pub const MAZE3_NO_ENTRY_BOTTOM: maze3_tile = 0x100;
/// The ball cannot enter through the left side.
pub const MAZE3_NO_ENTRY_LEFT: maze3_tile = 0x200;
/// The ball cannot enter through the right side.
pub const MAZE3_NO_ENTRY_RIGHT: maze3_tile = 0x400;
/// The ball cannot enter through the top.
pub const MAZE3_NO_ENTRY_TOP: maze3_tile = 0x800;

/// Edge rule: the ball rests at the edge.
pub const MAZE3_EDGE_WALL: u32 = 10;
/// Edge rule: the ball falls off.
pub const MAZE3_EDGE_FALL: u32 = 11;
/// Edge rule: the ball rolls in from the far side.
pub const MAZE3_EDGE_WRAP: u32 = 12;
/// Portal rule: the ball rolls on from the exit.
pub const MAZE3_PORTAL_ROLL: u32 = 20;
/// Portal rule: the ball rests on the exit.
pub const MAZE3_PORTAL_STOP: u32 = 21;
/// Goal rule: a goal is a hole that catches the ball in passing.
pub const MAZE3_GOAL_CATCH: u32 = 30;
/// Goal rule: the ball must come to rest on a goal.
pub const MAZE3_GOAL_REST: u32 = 31;
/// Cost rule: cells rolled.
pub const MAZE3_COST_CELLS: u32 = 40;
/// Cost rule: moves made.
pub const MAZE3_COST_MOVES: u32 = 41;

/// Play ended because the letters ran out.
pub const MAZE3_END_REST: u32 = 0;
/// Play ended at a goal.
pub const MAZE3_END_GOAL: u32 = 1;
/// A letter could not move the ball. It changed nothing and is not counted.
pub const MAZE3_END_BLOCKED: u32 = 2;
/// The ball fell into a pit or off the edge. That move is counted.
pub const MAZE3_END_FELL: u32 = 3;
/// A letter would roll the ball for ever. It changed nothing and is not counted.
pub const MAZE3_END_ENDLESS: u32 = 4;

/// The ball came from the neighbouring cell.
pub const MAZE3_STEP_ROLL: u8 = 0;
/// The ball came over the edge, from the far side.
pub const MAZE3_STEP_WRAP: u8 = 1;
/// The ball came out of a portal.
pub const MAZE3_STEP_PORTAL: u8 = 2;

/// The start, or a cell where moves from the start rest or reach a goal.
pub const MAZE3_MARK_POSITION: u8 = 1;
/// A position from which no goal can be reached.
pub const MAZE3_MARK_SOFT_LOCK: u8 = 2;
/// A position on which a least-cost route starts, rests or ends.
pub const MAZE3_MARK_OPTIMAL: u8 = 4;

// The values that cross the boundary unconverted.
const _: () = {
    assert!(MAZE3_UNREACHABLE == crate::UNREACHABLE);
    assert!(
        MAZE3_MAX_SIDE as usize == crate::MAX_SIDE && MAZE3_MAX_CELLS as usize == crate::MAX_CELLS
    );
    assert!(MAZE3_MARK_POSITION == mark::POSITION);
    assert!(MAZE3_MARK_SOFT_LOCK == mark::SOFT_LOCK && MAZE3_MARK_OPTIMAL == mark::OPTIMAL);
    let tiles = [
        (MAZE3_TILE_ICE, Tile::ICE),
        (MAZE3_TILE_WALL, Tile::WALL),
        (MAZE3_TILE_STOP, Tile::STOP),
        (MAZE3_TILE_PIT, Tile::PIT),
        (MAZE3_TILE_ARROW_DOWN, Tile::ARROW_DOWN),
        (MAZE3_TILE_ARROW_LEFT, Tile::ARROW_LEFT),
        (MAZE3_TILE_ARROW_RIGHT, Tile::ARROW_RIGHT),
        (MAZE3_TILE_ARROW_UP, Tile::ARROW_UP),
        (MAZE3_TILE_MIRROR_SLASH, Tile::MIRROR_SLASH),
        (MAZE3_TILE_MIRROR_BACKSLASH, Tile::MIRROR_BACKSLASH),
        (MAZE3_TILE_KIND_MASK, Tile(Tile::KIND_BITS)),
        (MAZE3_NO_EXIT_BOTTOM, Tile::NO_EXIT_BOTTOM),
        (MAZE3_NO_EXIT_LEFT, Tile::NO_EXIT_LEFT),
        (MAZE3_NO_EXIT_RIGHT, Tile::NO_EXIT_RIGHT),
        (MAZE3_NO_EXIT_TOP, Tile::NO_EXIT_TOP),
        (MAZE3_NO_ENTRY_BOTTOM, Tile::NO_ENTRY_BOTTOM),
        (MAZE3_NO_ENTRY_LEFT, Tile::NO_ENTRY_LEFT),
        (MAZE3_NO_ENTRY_RIGHT, Tile::NO_ENTRY_RIGHT),
        (MAZE3_NO_ENTRY_TOP, Tile::NO_ENTRY_TOP),
    ];
    let mut index = 0;
    while index < tiles.len() {
        assert!(tiles[index].0 == tiles[index].1.0);
        index += 1;
    }
};

/// A place on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_cell {
    pub row: u32,
    pub col: u32,
}

/// The caller's own array of native-endian unsigned integers.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct maze3_grid {
    /// Cell (0, 0), aligned or not.
    pub data: *const c_void,
    pub rows: size_t,
    pub cols: size_t,
    /// 1, 2, 4 or 8.
    pub item_size: size_t,
    /// Bytes to the next row, of either sign. At least item_size, unless there is one row.
    pub row_stride: ptrdiff_t,
    /// Bytes to the next column, likewise.
    pub col_stride: ptrdiff_t,
}

/// Where the ball starts, where it should go, and by which rules.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct maze3_query {
    pub start: maze3_cell,
    /// Reaching any one of these wins.
    pub goals: *const maze3_cell,
    pub goal_count: size_t,
    /// MAZE3_GOAL_CATCH or MAZE3_GOAL_REST.
    pub goal_rule: u32,
    /// MAZE3_COST_CELLS or MAZE3_COST_MOVES.
    pub cost_rule: u32,
}

/// Where play left the ball. A replay wins if end is MAZE3_END_GOAL and moves is its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_outcome {
    /// After a fall, the pit or the last cell on the board.
    pub at: maze3_cell,
    /// Moves counted, saturating.
    pub moves: u32,
    /// Cells rolled, saturating.
    pub cells: u32,
    /// A MAZE3_END_ value.
    pub end: u32,
    /// The ball's letter when the last counted move ended, else 0.
    pub heading: c_char,
}

/// A cell that the ball entered or a portal put it on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_step {
    pub at: maze3_cell,
    /// The ball's letter on entry.
    pub heading: c_char,
    /// A MAZE3_STEP_ value.
    pub how: u8,
}

/// What maze3_solver_analyze() finds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_report {
    /// How many letter strings have the least cost, saturating.
    pub optimal_routes: u64,
    /// The least cost, or MAZE3_UNREACHABLE.
    pub cost: u32,
    /// How many cells have MAZE3_MARK_POSITION.
    pub positions: u32,
    /// How many cells have MAZE3_MARK_SOFT_LOCK.
    pub soft_locks: u32,
}

pub(super) fn edge(rule: u32) -> Result<Edge> {
    match rule {
        MAZE3_EDGE_WALL => Ok(Edge::Wall),
        MAZE3_EDGE_FALL => Ok(Edge::Fall),
        MAZE3_EDGE_WRAP => Ok(Edge::Wrap),
        _ => Err(Error::BadRule),
    }
}

pub(super) fn portal(rule: u32) -> Result<Portal> {
    match rule {
        MAZE3_PORTAL_ROLL => Ok(Portal::Roll),
        MAZE3_PORTAL_STOP => Ok(Portal::Stop),
        _ => Err(Error::BadRule),
    }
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
    let goal_rule = match query.goal_rule {
        MAZE3_GOAL_CATCH => GoalRule::Catch,
        MAZE3_GOAL_REST => GoalRule::Rest,
        _ => return Err(Error::BadRule),
    };
    let cost_rule = match query.cost_rule {
        MAZE3_COST_CELLS => CostRule::Cells,
        MAZE3_COST_MOVES => CostRule::Moves,
        _ => return Err(Error::BadRule),
    };
    Ok(Query {
        start: Cell::new(query.start.row, query.start.col),
        goals: &[],
        goal_rule,
        cost_rule,
    })
}

impl From<Cell> for maze3_cell {
    fn from(Cell { row, col }: Cell) -> Self {
        Self { row, col }
    }
}

impl From<Outcome> for maze3_outcome {
    fn from(Outcome { at, moves, cells, end, heading }: Outcome) -> Self {
        let end = match end {
            End::Rest => MAZE3_END_REST,
            End::Goal => MAZE3_END_GOAL,
            End::Blocked => MAZE3_END_BLOCKED,
            End::Fell => MAZE3_END_FELL,
            End::Endless => MAZE3_END_ENDLESS,
        };
        let heading = heading.map_or(0, |heading| heading.letter() as c_char);
        Self { at: at.into(), moves, cells, end, heading }
    }
}

impl From<Step> for maze3_step {
    fn from(Step { at, heading, how }: Step) -> Self {
        let how = match how {
            StepKind::Roll => MAZE3_STEP_ROLL,
            StepKind::Wrap => MAZE3_STEP_WRAP,
            StepKind::Portal => MAZE3_STEP_PORTAL,
        };
        Self { at: at.into(), heading: heading.letter() as c_char, how }
    }
}

impl From<Report> for maze3_report {
    fn from(Report { cost, optimal_routes, positions, soft_locks }: Report) -> Self {
        Self { optimal_routes, cost: cost.unwrap_or(MAZE3_UNREACHABLE), positions, soft_locks }
    }
}
