//! The one place that picks a search for a question. Its arguments are already checked.
//! Which boards fit on planes depends on their layouts, so `planes::takes` says that.

use super::analysis::{Parts, Report, mark};
use super::backward_bfs::BackwardBfs;
use super::balls::BallSearch;
use super::forward::{ForwardSearch, Ground};
use super::letters::{Letters, RouteSize};
use super::limit::{Budget, Limit};
use super::pack::Cells;
use super::states::StateSearch;
use super::{planes, straight};
use crate::board::{Board, Cell, CostRule, Features, GoalRule, Query, Tile};
use crate::error::Result;
use crate::hooks::{Search, allows};
use crate::memory::TryGrow;
use crate::output::Output;

/// Up to this side, planes answer so soon that a look along the line first would not pay.
const SIDE_TOO_SMALL_FOR_STRAIGHT: u32 = 16;
/// Past this side, A* finds a route of fewest cells on ice and walls sooner than planes do.
const SIDE_BEFORE_ASTAR: u32 = 64;

#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn maze_route(
    cells: Cells<i32>,
    start: Cell,
    goal: Cell,
    goal_rule: GoalRule,
    letters: Letters,
) -> Result<Option<RouteSize>> {
    if allows(Search::Walls)
        && let Some(answer) = straight::route(cells, start, goal, goal_rule)
    {
        return straight::write(answer, CostRule::Cells, letters);
    }
    // Past this side A* is as fast on open ice, and faster where the ball is soon trapped.
    if allows(Search::Planes) && cells.size.longest_side() <= planes::SMALL_SIDE {
        planes::maze_route(cells, (start, goal, goal_rule), letters)
    } else {
        let query = Query { start, goals: &[goal], goal_rule, cost_rule: CostRule::Cells };
        ForwardSearch::maze_route(cells, &query, letters)
    }
}

/// The scratch memory of every search.
#[derive(Default)]
pub(super) struct Searches {
    planes: planes::Planes,
    forward: ForwardSearch,
    backward: BackwardBfs,
    limited: Limited,
    pub limit: Limit,
    /// What is left of the limit after the last question that had one.
    pub budget: Budget,
}

/// The searches that stop at the limit.
#[derive(Default)]
struct Limited {
    states: StateSearch,
    balls: BallSearch,
}

impl Searches {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn within_limit<T>(&mut self, search: impl FnOnce(&mut Limited, &mut Budget) -> T) -> T {
        self.budget = Budget::new(self.limit);
        let answer = search(&mut self.limited, &mut self.budget);
        if self.budget.has_used_much_memory() {
            self.free_memory();
        }
        answer
    }

    #[cold]
    fn free_memory(&mut self) {
        self.limited = Limited::default();
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn route(
        &mut self,
        board: &Board,
        query: &Query,
        letters: Letters,
    ) -> Result<Option<RouteSize>> {
        if board.has_several_balls() {
            self.within_limit(|it, budget| it.balls.route(board, query, letters, budget))
        } else if needs_states(board, query) {
            self.within_limit(|it, budget| it.states.route(board, query, letters, budget))
        } else if let [goal] = *query.goals
            && board.extent().longest_side() > SIDE_TOO_SMALL_FOR_STRAIGHT
            && has_only_walls(board)
            && let Some(answer) =
                straight::route(Cells::of(board), query.start, goal, query.goal_rule)
        {
            straight::write(answer, query.cost_rule, letters)
        } else if suits_planes(board) && !suits_astar(board, query) {
            self.planes.route(board, query, letters)
        } else {
            self.forward.route(board, ground(board, query.goals), query, letters)
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn costs_from_start(
        &mut self,
        board: &Board,
        query: &Query,
        costs: Output<u32>,
    ) -> Result<()> {
        if suits_planes(board) {
            self.planes.costs_from_start(board, query, costs)
        } else {
            self.forward.costs_from_start(board, ground(board, &[]), query, costs)
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn costs_to_goal(
        &mut self,
        board: &Board,
        query: &Query,
        costs: Option<Output<u32>>,
        hints: Option<Output<u8>>,
    ) -> Result<()> {
        if suits_planes(board) && !has_closed_goal(board, query) {
            self.planes.costs_to_goal(board, query, (costs, hints))
        } else {
            self.backward.costs_to_goal(board, query, costs, hints)
        }
    }

    /// It may find more than these parts.
    pub fn analyze(
        &mut self,
        board: &Board,
        query: &Query,
        parts: Parts,
        marks: Option<Output<u8>>,
    ) -> Result<Report> {
        if board.has_several_balls() {
            self.within_limit(|it, budget| it.balls.analyze(board, query, parts, marks, budget))
        } else if needs_states(board, query) {
            self.within_limit(|it, budget| it.states.analyze(board, query, parts, marks, budget))
        } else if suits_planes(board) {
            self.planes.analyze(board, query, (parts.decisions, marks))
        } else {
            self.forward.analyze(board, query, marks)
        }
    }

    /// Adds the cells that are out of reach to `cells`, in any order. `marks` is scratch memory.
    pub fn out_of_reach(
        &mut self,
        board: &Board,
        query: &Query,
        marks: &mut Vec<u8>,
        cells: &mut Vec<Cell>,
    ) -> Result<()> {
        let mut add_goals = |is_out: &dyn Fn(Cell) -> bool| {
            query
                .goals
                .iter()
                .filter(|&&goal| is_out(goal))
                .try_for_each(|&goal| cells.try_push(goal))
        };
        if board.has_several_balls() {
            let are_out = self
                .within_limit(|it, budget| it.balls.are_goals_out_of_reach(board, query, budget))?;
            Ok(add_goals(&|_| are_out)?)
        } else if needs_states(board, query) {
            self.within_limit(|it, budget| it.states.out_of_reach(board, query, cells, budget))
        } else {
            marks.try_lengthen(board.extent().cells(), 0)?;
            self.analyze(
                board,
                query,
                Parts::SOFT_LOCKS,
                Some(marks[..board.extent().cells()].as_mut().into()),
            )?;
            Ok(add_goals(&|goal| marks[board.extent().index(goal)] & mark::POSITION == 0)?)
        }
    }
}

#[inline(always)]
fn suits_planes(board: &Board) -> bool {
    allows(Search::Planes) && planes::takes(board)
}

/// Planes take a round for each cell of a route, where A* on ice and walls heads for the goal.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn suits_astar(board: &Board, query: &Query) -> bool {
    query.cost_rule == CostRule::Cells
        && board.extent().longest_side() > SIDE_BEFORE_ASTAR
        && matches!(ground(board, query.goals), Ground::Walls)
}

/// Only the search over states knows what changes. A key changes nothing where there is no lock.
#[inline(always)]
pub(crate) fn needs_states(board: &Board, query: &Query) -> bool {
    let matters = Features::LOCKED | Features::FRAGILE | Features::of_flags(Tile::GEM);
    board.features().intersects(matters) || has_closed_goal(board, query)
}

/// The fast searches expect goals on the floor, but one in a pit can still catch a ball.
#[inline(always)]
fn has_closed_goal(board: &Board, query: &Query) -> bool {
    query.goals.iter().any(|&goal| board.tile(goal).is_closed())
}

#[inline(always)]
fn has_only_walls(board: &Board) -> bool {
    allows(Search::Walls) && board.features().is_within(Features::ICE_AND_WALLS)
}

fn ground(board: &Board, goals: &[Cell]) -> Ground {
    if has_only_walls(board) && goals.len() <= 1 { Ground::Walls } else { Ground::AnyRules }
}
