//! The questions that search a board.

use super::*;
use crate::constants::Maze3;
use crate::convert::{self, table};
use crate::failure::{Failure, Result, attempt};
use maze3::{Board, Error, Heading, Hint, Layers, Parts, Query, Solver};

const ALL_PARTS: i64 =
    Maze3::PART_ROUTES | Maze3::PART_SOFT_LOCKS | Maze3::PART_POSITIONS | Maze3::PART_DECISIONS;

impl Maze3Board {
    /// Asks about the level's own start and goals.
    fn ask<T>(
        &self,
        question: impl FnOnce(&mut Solver, &Board, &Query) -> Result<T, Error>,
    ) -> Result<T> {
        let level = &mut *self.level.lock();
        question(&mut level.solver, &level.board, &level.board.query())
            .map_err(|error| level.explain(error, ""))
    }

    /// Converts the route's letters where the solver has them, which saves a copy.
    fn ask_route<T>(&self, convert: impl FnOnce(&str) -> T) -> Result<T> {
        self.ask(|solver, board, query| {
            solver.route_into(board, query, &mut [])?;
            Ok(convert(solver.last_route()))
        })
    }

    /// As [`ask`](Self::ask), with a table that has an item for each cell.
    fn ask_table<T, Item: Clone + Default>(
        &self,
        question: impl FnOnce(&mut Solver, &Board, &Query, &mut [Item]) -> Result<T, Error>,
    ) -> Result<(T, Vec<Item>)> {
        self.ask(|solver, board, query| {
            let mut items = table(Item::default(), board.tiles().len())?;
            Ok((question(solver, board, query, &mut items)?, items))
        })
    }
}

/// The library's `UNREACHABLE` is all ones, so it becomes -1.
fn signed(((), costs): ((), Vec<u32>)) -> PackedInt32Array {
    costs.into_iter().map(u32::cast_signed).collect()
}

#[godot_api(secondary)]
impl Maze3Board {
    /// Returns the moves of least cost from [member start] to a goal, and of those the first
    /// alphabetically. They are empty if there is no route, if the ball is already on a goal, or on
    /// failure; [method get_par] tells those apart.
    #[func]
    fn get_route(&self) -> GString {
        attempt(|| self.ask_route(|letters| GString::from(letters))).unwrap_or_default()
    }

    /// Returns the route's cost by [member cost_rule]. It is [constant Maze3.UNREACHABLE] if there
    /// is no route, and [constant Maze3.UNKNOWN] on failure.
    #[func]
    fn get_par(&self) -> i64 {
        attempt(|| self.ask(Solver::cost)).map_or(Maze3::UNKNOWN, convert::cost)
    }

    /// Returns the direction of the first move of [method get_route], or `Vector2i.ZERO` if that is
    /// empty. Where moves have names, the route's first character says which ball it is for.
    #[func]
    fn get_hint(&self) -> Vector2i {
        let first = |letters: &str| letters.bytes().find_map(Heading::from_letter);
        convert::direction(attempt(|| self.ask_route(first)).ok().flatten())
    }

    /// Returns for each cell the cost if it were the only goal, or [constant Maze3.UNREACHABLE].
    /// See [method get_index]. A board with gems, keys, locks, gates, cracks or several balls has no
    /// such table.
    #[func]
    fn get_costs_from_start(&self) -> PackedInt32Array {
        attempt(|| self.ask_table(Solver::costs_from_start).map(signed)).unwrap_or_default()
    }

    /// As [method get_costs_from_start], but gives each cell's cost if it were the start.
    #[func]
    fn get_costs_to_goal(&self) -> PackedInt32Array {
        let question = |solver: &mut Solver, board: &Board, query: &Query, costs: &mut [u32]| {
            solver.costs_to_goal(board, query, Some(costs), None)
        };
        attempt(|| self.ask_table(question).map(signed)).unwrap_or_default()
    }

    /// As [method get_costs_to_goal], but gives each cell's [method get_hint].
    #[func]
    fn get_hints(&self) -> Array<Vector2i> {
        attempt(|| {
            let ((), hints) = self.ask_table(|solver, board, query, hints: &mut [Hint]| {
                solver.costs_to_goal(board, query, None, Some(hints))
            })?;
            Ok(hints.into_iter().map(|hint| convert::direction(hint.heading())).collect())
        })
        .unwrap_or_default()
    }

    /// Returns a report on the level:
    ///
    /// - `par`, as from [method get_par].
    /// - `optimal_routes`, how many routes have that cost.
    /// - `positions`, on how many cells the ball can come to rest or win.
    /// - `soft_locks`, from how many of those it cannot win.
    /// - `decisions`, at how many moves of the route a worse move was possible.
    /// - `marks`, a [PackedByteArray] with each cell's `MARK_` bits, such as
    ///   [constant Maze3.MARK_SOFT_LOCK]. See [method get_index].
    ///
    /// [param parts] joins `PART_` constants, such as [constant Maze3.PART_ROUTES]. Finding only
    /// some parts can take far less work.
    #[func]
    fn analyze(&self, #[opt(default = ALL_PARTS)] parts: i64) -> VarDictionary {
        attempt(|| {
            let parts = Parts::from_bits(convert::count(parts)?).ok_or_else(|| {
                Failure::parameter(format_args!("{parts} is not made of Maze3.PART_ constants"))
            })?;
            let (report, marks) = self.ask_table(|solver, board, query, marks| {
                solver.analyze_parts(board, query, parts, Some(marks))
            })?;
            Ok(vdict! {
                "par": convert::cost(report.cost),
                "optimal_routes": convert::saturated(report.optimal_routes),
                "positions": report.positions,
                "soft_locks": report.soft_locks,
                "decisions": report.decisions,
                "marks": PackedByteArray::from(marks),
            })
        })
        .unwrap_or_default()
    }

    /// Returns the gems that the ball can never take and the goals on which it can never win, where
    /// that is plain to see. A level can lack a route for other reasons too.
    #[func]
    fn get_out_of_reach(&self) -> Array<Vector2i> {
        attempt(|| {
            let level = &mut *self.level.lock();
            let region = level.region();
            let cells = level.solver.out_of_reach(&level.board, &level.board.query());
            let points = cells.map(|cells| cells.iter().map(|&cell| region.point(cell)).collect());
            points.map_err(|error| level.explain(error, ""))
        })
        .unwrap_or_default()
    }

    /// Returns a picture of the level in text, to print. [param layers] joins
    /// [constant Maze3.DRAW_ROUTE] and [constant Maze3.DRAW_SOFT_LOCKS].
    #[func]
    fn draw(&self, #[opt(default = Maze3::DRAW_ROUTE)] layers: i64) -> GString {
        attempt(|| {
            if layers & !(Maze3::DRAW_ROUTE | Maze3::DRAW_SOFT_LOCKS) != 0 {
                return Err(Failure::parameter(format_args!(
                    "{layers} is not made of Maze3.DRAW_ constants"
                )));
            }
            let has = |layer| layers & layer != 0;
            let layers =
                Layers { route: has(Maze3::DRAW_ROUTE), soft_locks: has(Maze3::DRAW_SOFT_LOCKS) };
            Ok(GString::from(&self.ask(|solver, board, query| solver.draw(board, query, layers))?))
        })
        .unwrap_or_default()
    }
}
