//! The class `Maze3Generator`.

mod request;

use crate::board::Maze3Board;
use crate::constants::Maze3;
use crate::convert;
use crate::failure::{Failure, Result, attempt, status};
use crate::level::Level;
use crate::shared::Shared;
use godot::global::Error as GodotError;
use godot::prelude::*;
use maze3::{Board, Error, Generator, Progress};
use request::Order;

/// Makes levels of a wanted par for [Maze3Board].
///
/// ```gdscript
/// var level := Maze3Generator.new().generate({size = Vector2i(12, 9), par = 10, seed = randi()})
/// level.paint_layer($TileMapLayer)
/// ```
///
/// A request gives the same level on every platform. To keep the game responsive during a hard
/// one, call [method start] and then [method run] once a frame. A request is a [Dictionary] with
/// `par`, `size` or `template`, and any of the other keys:
///
/// - `size`: a [Vector2i].
/// - `par`: the cost of the best route, or [constant Maze3.HARDEST].
/// - `max_par`: accepts anything from `par` to this, or ends a search for the hardest.
/// - `seed`: picks one of the levels that fit. It is 0 unless given.
/// - `pieces`: tiles and their counts, such as `{Maze3.TILE_STOP: 2, Maze3.ITEM_GEM: 3}`. One count
///   may be [constant Maze3.FILL]. Unless walls are listed, they take 15% of the free cells.
/// - `portal_pairs` and `portal_rule`: how many pairs of cells to link both ways, and how.
/// - `players` and `helpers`: how many balls to place beside the start, with their `move_rule` and
///   `win_rule`.
/// - `edge`, `goal_rule` and `cost_rule`: as on a board. Par counts moves unless this says otherwise.
/// - `demands`: [constant Maze3.DEMAND_ONE_ROUTE] and [constant Maze3.DEMAND_NO_SOFT_LOCKS], unless given.
/// - `min_decisions`: the least number of decisions that the route must have.
/// - `symmetry`: how the walls are symmetric, such as [constant Maze3.SYMMETRY_HALF_TURN].
/// - `last_gem_wins`: if true, no goal is placed.
/// - `template`: a [Maze3Board]. The level keeps all of it but its bare ice and its cost rule.
/// - `keep_bare`: an array of the cells on which nothing may be placed.
/// - `budget`: the work, in roughly nanoseconds, after which to give up. It is 2 billion unless given.
/// - `board_budget`: the work after which to pass over one board with gems, locks or the like.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct Maze3Generator {
    search: Shared<Search>,
}

#[derive(Default)]
struct Search {
    generator: Generator,
    origin: Vector2i,
}

impl Search {
    fn start(&mut self, order: Result<Order>) -> Result<()> {
        // A refused request must not leave the last one's level to be taken for its own.
        let order = order.inspect_err(|_| self.generator = Generator::new())?;
        self.origin = order.origin();
        self.generator.start(&order.request()).map_err(|fault| Failure::worded(fault.into(), fault))
    }

    fn run(&mut self, work: u64) -> Result<Progress> {
        self.generator.run(work).map_err(|error| match error {
            Error::BadRequest => {
                Failure::new(GodotError::ERR_UNCONFIGURED, "the generator has no request")
            }
            _ => error.into(),
        })
    }

    fn copy(&self, pick: fn(&Generator) -> Option<&Board>) -> Result<Option<Gd<Maze3Board>>> {
        let level = pick(&self.generator).map(|board| Level::copy_of(board, self.origin));
        Ok(level.transpose()?.map(Maze3Board::holding))
    }
}

fn gave_up(advice: &str) -> Failure {
    Failure::new(
        GodotError::ERR_TIMEOUT,
        format_args!("no level met the request within its budget: {advice}"),
    )
}

#[godot_api]
impl Maze3Generator {
    /// Searches to the end, and returns a level that meets the request. If the budget runs out, it
    /// fails with `ERR_TIMEOUT` and returns `null`; [method get_nearest] then has the nearest.
    #[func]
    fn generate(&self, request: VarDictionary) -> Option<Gd<Maze3Board>> {
        attempt(|| {
            let order = Order::read(&request);
            let mut search = self.search.lock();
            search.start(order)?;
            search.run(u64::MAX)?;
            search.copy(Generator::level)?.ok_or_else(|| gave_up(search.generator.advice()))
        })
        .ok()
    }

    /// Takes a request in place of any earlier one, for [method run] to work on. After an error,
    /// the generator has no request.
    #[func]
    fn start(&self, request: VarDictionary) -> GodotError {
        status(|| {
            let order = Order::read(&request);
            self.search.lock().start(order)
        })
    }

    /// Tries boards until [param work] more is spent, by default one [constant Maze3.SLICE].
    /// Returns [constant Maze3.STATE_SEARCHING] until the search has ended.
    #[func]
    fn run(&self, #[opt(default = Maze3::SLICE)] work: i64) -> i64 {
        let progress = attempt(|| self.search.lock().run(convert::count(work)?));
        progress.map_or(Maze3::UNKNOWN, |progress| convert::number(progress.state))
    }

    /// Returns the search's `state`, its `work` out of its `budget`, how many `boards` it has
    /// tried, and the nearest level's `par` and `unmet` demands. That par is
    /// [constant Maze3.UNREACHABLE] until some board can be solved.
    #[func]
    fn get_progress(&self) -> VarDictionary {
        attempt(|| {
            let progress = self.search.lock().run(0)?;
            Ok(vdict! {
                "state": convert::number(progress.state),
                "work": convert::saturated(progress.work),
                "budget": convert::saturated(progress.budget),
                "boards": convert::saturated(progress.boards),
                "par": convert::cost(progress.par),
                "unmet": progress.unmet.bits(),
            })
        })
        .unwrap_or_default()
    }

    /// Returns why no level meets the request so far, and what would help. It is empty if one does.
    #[func]
    fn get_advice(&self) -> GString {
        self.search.lock().generator.advice().into()
    }

    /// Returns the level if it meets the request, and otherwise `null`.
    #[func]
    fn get_level(&self) -> Option<Gd<Maze3Board>> {
        attempt(|| self.search.lock().copy(Generator::level)).ok().flatten()
    }

    /// Returns the solvable level that has come nearest to the request, or `null` if there is none.
    #[func]
    fn get_nearest(&self) -> Option<Gd<Maze3Board>> {
        attempt(|| self.search.lock().copy(Generator::nearest)).ok().flatten()
    }
}
