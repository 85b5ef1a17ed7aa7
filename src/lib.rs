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
//! The default features are `capi`, which exports the C API, and `header`, which generates its
//! header with cbindgen. A Rust program needs neither.
//!
//! Cells are (row, col) from the top left. A route is a string of `d`, `l`, `r` and `u`: the one
//! of least cost, and of those the first alphabetically. Where [several balls](Ball) move one at a
//! time, each letter follows a ball's name. Running out of memory is an [`Error`].

#![deny(unsafe_code)]
#![cfg_attr(
    any(test, not(feature = "capi")),
    allow(dead_code, unused_imports, reason = "some helpers serve only the C API")
)]

mod bits;
mod board;
mod error;
mod family;
// The unit tests use none of it, and it would have them compile every search again.
#[cfg(all(feature = "capi", not(test)))]
#[allow(unsafe_code)]
#[doc(hidden)]
pub mod ffi;
mod generate;
#[doc(hidden)]
pub mod hooks;
mod memory;
#[doc(hidden)]
pub mod numbers;
mod output;
mod search;
mod simd;
mod text;
mod track_ends;

pub use board::{
    Ball, Board, Cell, CostRule, Edge, End, Events, Fault, Flags, Flips, GameStatus, GoalRule,
    Grid, Heading, Item, Link, MAX_BALLS, MAX_CELLS, MAX_SIDE, MAX_TRAIL, MoveRule, Outcome,
    Portal, Query, Role, Step, StepKind, Tile, WinRule, check_size,
};
pub use error::Error;
#[doc(hidden)]
pub use family::Family;
pub use generate::{
    Demands, Generator, Par, Piece, Progress, Request, RequestError, State, Symmetry,
};
pub use search::{Hint, Limit, Maze, Parts, Report, Route, RouteSize, Solver, UNREACHABLE, mark};
pub use text::{Layers, Symbol, TextError};
