//! Shortest routes through sliding-ball mazes: a ball rolls until something stops it.
//!
//! [`Maze`] answers The Maze I, II and III on a grid of integers:
//!
//! ```
//! let cells = [
//!     0, 0, 0, 0, 0,
//!     1, 1, 0, 0, 1,
//!     0, 0, 0, 0, 0,
//!     0, 1, 0, 0, 1,
//!     0, 1, 0, 0, 0,
//! ];
//! let maze = maze3::Maze::new(&cells, 5, 5)?;
//! assert_eq!(maze.solve((4, 3), (0, 1))?.as_deref(), Some("lul"));
//! assert_eq!(maze.solve((4, 3), (3, 0))?, None);
//! # Ok::<(), maze3::Error>(())
//! ```
//!
//! A [`Board`] holds a level under a game's own rules, and a [`Solver`] asks it questions:
//!
//! ```
//! use maze3::{Board, Cell, CostRule, GoalRule, Grid, Query, Solver, Tile};
//!
//! let mut board = Board::new();
//! board.load_walls(&Grid::new(&[0u8; 12], 3, 4)?)?;
//! board.set((0, 2), Tile::STOP)?;
//! let query = Query {
//!     start: Cell::new(0, 0),
//!     goals: &[Cell::new(2, 2)],
//!     goal_rule: GoalRule::Rest,
//!     cost_rule: CostRule::Moves,
//! };
//! let route = Solver::new().route(&board, &query)?.expect("solvable");
//! assert_eq!((route.letters.as_str(), route.cost), ("rd", 2));
//! # Ok::<(), maze3::Error>(())
//! ```
//!
//! Cells are (row, col) from the top left. A route is a string of `d`, `l`, `r` and `u`: the one
//! of least cost, and of those the first alphabetically. Running out of memory is an [`Error`].

#![deny(unsafe_code)]

mod board;
mod error;
#[allow(unsafe_code)]
#[doc(hidden)]
pub mod ffi;
#[doc(hidden)]
pub mod hooks;
mod memory;
mod search;
mod simd;

pub use board::{
    Board, Cell, CostRule, Edge, End, GoalRule, Grid, Heading, Item, MAX_CELLS, MAX_SIDE, Outcome,
    Portal, Query, Step, StepKind, Tile,
};
pub use error::Error;
pub use search::{Maze, Report, Route, RouteSize, Solver, UNREACHABLE, mark};
