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
//! let goals = [Cell::new(2, 2)];
//! let query = Query::new((0, 0), &goals).goal_rule(GoalRule::Rest).cost_rule(CostRule::Moves);
//! let route = Solver::new().route(&board, &query)?.expect("solvable");
//! assert_eq!((route.letters.as_str(), route.cost), ("rd", 2));
//! # Ok::<(), maze3::Error>(())
//! ```
//!
//! A board can also hold its own start, goals and rules, as one that is read from text does:
//!
//! ```
//! let level: maze3::Board = "S.$#\n....\n..G.\n\ncost-rule: moves".parse()?;
//! assert_eq!(maze3::Solver::new().par(&level)?, Some(2));
//! # Ok::<(), maze3::Error>(())
//! ```
//!
//! The default feature `capi` holds the C API. A Rust program can leave it out, and with it
//! cbindgen and the exported symbols.
//!
//! Cells are (row, col) from the top left. A route is a string of `d`, `l`, `r` and `u`: the one
//! of least cost, and of those the first alphabetically. Running out of memory is an [`Error`].

#![deny(unsafe_code)]
#![cfg_attr(not(feature = "capi"), allow(dead_code, reason = "some helpers serve only the C API"))]

mod bits;
mod board;
mod error;
#[cfg(feature = "capi")]
#[allow(unsafe_code)]
#[doc(hidden)]
pub mod ffi;
mod generate;
#[doc(hidden)]
pub mod hooks;
mod memory;
mod output;
mod search;
mod simd;
mod text;

pub use board::{
    Board, Cell, CostRule, Edge, End, Events, Flags, Flips, GameStatus, GoalRule, Grid, Heading,
    Item, Link, MAX_CELLS, MAX_SIDE, MAX_TRAIL, Outcome, Portal, Query, Step, StepKind, Tile,
};
pub use error::Error;
pub use generate::{Demands, Generator, Par, Piece, Progress, Request, RequestError, State};
pub use search::{Hint, Limit, Maze, Report, Route, RouteSize, Solver, UNREACHABLE, mark};
pub use text::{Layers, Role, Symbol, TextError};
