//! The searches, and the public types that ask them questions.
//!
//! `choice` picks a search for each question; `docs/architecture.md` says why each is right.

mod analysis;
mod backward_bfs;
mod balls;
mod best_routes;
mod choice;
mod estimate;
mod forward;
mod index;
mod letters;
mod limit;
mod list;
mod maze;
mod pack;
mod path;
mod planes;
mod route_graph;
mod rows;
mod soft_locks;
mod solver;
mod states;
mod straight;
mod visited;

pub use analysis::{Parts, Report, mark};
pub use letters::RouteSize;
pub use limit::Limit;
pub use maze::Maze;
pub use solver::{Hint, Route, Solver};
pub(crate) use {choice::needs_states, estimate::Span};

/// The cost, in a table, of a cell that no route connects.
pub const UNREACHABLE: u32 = crate::numbers::MAZE3_UNREACHABLE;
