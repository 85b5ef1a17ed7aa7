//! The searches, and the public types that ask them questions.
//!
//! `choice` picks a search for each question; `docs/architecture.md` says why each is right.

mod analysis;
mod backward_bfs;
mod choice;
mod estimate;
mod forward;
mod letters;
mod maze;
mod pack;
mod planes;
mod queue;
mod route_graph;
mod solver;
mod states;
mod straight;

pub use analysis::{Report, mark};
pub use letters::RouteSize;
pub use maze::Maze;
pub use solver::{Hint, Route, Solver};
pub use states::Limit;
pub(crate) use {choice::needs_states, estimate::Extent};

/// The cost, in a table, of a cell that no route connects.
pub const UNREACHABLE: u32 = u32::MAX;
