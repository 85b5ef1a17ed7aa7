//! What an analysis of a level gives.

/// The bits that [`Solver::analyze`](crate::Solver::analyze) sets for a cell.
pub mod mark {
    /// The start, or a cell where moves from the start rest or reach a goal.
    pub const POSITION: u8 = crate::numbers::MAZE3_MARK_POSITION;
    /// A position from which no goal can be reached.
    pub const SOFT_LOCK: u8 = crate::numbers::MAZE3_MARK_SOFT_LOCK;
    /// A position on which a least-cost route starts, rests or ends.
    pub const OPTIMAL: u8 = crate::numbers::MAZE3_MARK_OPTIMAL;
}

/// What [`Solver::analyze`](crate::Solver::analyze) finds. Play ends at a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The least cost, if the level can be solved.
    pub cost: Option<u32>,
    /// How many letter strings have that cost, saturating.
    pub optimal_routes: u64,
    /// How many cells are a [`mark::POSITION`].
    pub positions: u32,
    /// How many cells are a [`mark::SOFT_LOCK`].
    pub soft_locks: u32,
}
