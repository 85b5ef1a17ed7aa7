//! The class `Maze3Board`: its properties here, and its methods in the files beside this one.
//!
//! Those import `super::*`, since `godot_api(secondary)` needs hidden items from here.

mod balls;
mod edit;
mod load;
mod play;
mod questions;

use crate::convert;
use crate::failure::{Result, attempt, status};
use crate::level::{Level, Region};
use crate::shared::Shared;
use godot::global::Error as GodotError;
use godot::prelude::*;
use maze3::{Board, Cell, Limit};

/// A level of a sliding-ball puzzle, which can solve and play itself.
///
/// A ball rolls until something stops it. Load a level with [method load_layer] or
/// [method load_text], ask for [method get_par] or [method get_hint], and move the ball with
/// [method apply]. Cells are in the map's own coordinates. Moves are the letters `d`, `l`, `r` and `u`.
///
/// ```gdscript
/// var board := Maze3Board.new()
/// board.cost_rule = Maze3.COST_MOVES
/// board.load_text("S..#\n....\n..G.")
/// print(board.get_route(), ", par ", board.get_par())
/// ```
///
/// [Maze3] has the constants, and says how failures are reported. Any thread may call a board, and
/// calls take turns, so give a long search its own [method duplicate].
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct Maze3Board {
    level: Shared<Level>,

    /// The level, the status and the game's rules, as Godot stores them.
    #[var(get = get_saved, set = set_saved, usage_flags = [STORAGE])]
    saved: PhantomVar<PackedByteArray>,
    /// The top left cell. Setting it moves the whole level.
    #[var(get = get_origin, set = set_origin, usage_flags = [STORAGE])]
    origin: PhantomVar<Vector2i>,
    /// The ball's cell, or `Vector2i.MAX` if the level has none.
    #[var(get = get_start, set = set_start)]
    start: PhantomVar<Vector2i>,
    /// Reaching any one of these wins, once every gem is taken. With none, the last gem wins. The
    /// array is read-only: assign a new one.
    #[var(get = get_goals, set = set_goals)]
    goals: PhantomVar<Array<Vector2i>>,
    /// What happens at the edge. A load resets it to [constant Maze3.EDGE_WALL].
    #[var(get = get_edge, set = set_edge)]
    edge: PhantomVar<i64>,
    /// How many keys the ball holds. A load resets it to 0.
    #[var(get = get_keys, set = set_keys)]
    keys: PhantomVar<i64>,
    /// How a goal is reached: [constant Maze3.GOAL_CATCH] at first. It lasts through loads.
    #[var(get = get_goal_rule, set = set_goal_rule)]
    goal_rule: PhantomVar<i64>,
    /// What a cost counts: [constant Maze3.COST_CELLS] at first. It lasts through loads.
    #[var(get = get_cost_rule, set = set_cost_rule)]
    cost_rule: PhantomVar<i64>,
    /// What a move rolls where there are several balls: [constant Maze3.MOVE_ONE] at first. It lasts
    /// through loads.
    #[var(get = get_move_rule, set = set_move_rule)]
    move_rule: PhantomVar<i64>,
    /// Which players must reach a goal: [constant Maze3.WIN_ALL] at first. It lasts through loads.
    #[var(get = get_win_rule, set = set_win_rule)]
    win_rule: PhantomVar<i64>,
    /// The work, in roughly nanoseconds, that one question may spend on a board with gems, keys,
    /// locks, gates, cracks or several balls. Past it, the question fails with `ERR_TIMEOUT`. At first
    /// it is a few seconds.
    #[var(get = get_work_limit, set = set_work_limit, usage_flags = [STORAGE])]
    work_limit: PhantomVar<i64>,
    /// As [member work_limit], for bytes of memory.
    #[var(get = get_memory_limit, set = set_memory_limit, usage_flags = [STORAGE])]
    memory_limit: PhantomVar<i64>,
}

impl Maze3Board {
    pub fn holding(level: Level) -> Gd<Self> {
        let board = Self::new_gd();
        *board.bind().level.lock() = level;
        board
    }

    /// A copy to work on without holding the lock.
    pub fn snapshot(&self) -> Result<Level> {
        self.level.lock().try_clone()
    }

    fn edit(&self, body: impl FnOnce(&mut Level) -> Result<()>) -> GodotError {
        status(|| body(&mut self.level.lock()))
    }

    fn set_limit(&self, amount: i64, field: fn(&mut Limit) -> &mut u64) -> GodotError {
        self.edit(|level| {
            let mut limit = level.solver.limit();
            *field(&mut limit) = convert::count(amount)?;
            level.solver.set_limit(limit);
            Ok(())
        })
    }
}

#[godot_api]
impl Maze3Board {
    #[func]
    fn get_saved(&self) -> PackedByteArray {
        attempt(|| Ok(self.level.lock().board.save()?.into())).unwrap_or_default()
    }

    /// Sets [member saved], and returns any error.
    #[func]
    fn set_saved(&self, saved: PackedByteArray) -> GodotError {
        self.edit(|level| {
            let board = Board::restore(saved.as_slice())?;
            (level.board, level.origin) = (board, Vector2i::ZERO);
            Ok(())
        })
    }

    /// Returns whether [method apply] has won or lost the game, as [constant Maze3.GAME_PLAYING],
    /// [constant Maze3.GAME_WON] or [constant Maze3.GAME_LOST]. A load or a new [member start] begins
    /// play again.
    #[func]
    fn get_game_status(&self) -> i64 {
        convert::number(self.level.lock().board.game_status())
    }

    #[func]
    fn get_origin(&self) -> Vector2i {
        self.level.lock().origin
    }

    /// Sets [member origin], and returns any error.
    #[func]
    fn set_origin(&self, origin: Vector2i) -> GodotError {
        self.edit(|level| {
            // Godot sets the origin of a stored board that has no level, too.
            if origin != level.origin {
                level.board.size()?;
                level.origin = Region::new(Rect2i::new(origin, level.region().rect().size))?.origin;
            }
            Ok(())
        })
    }

    #[func]
    fn get_start(&self) -> Vector2i {
        let level = self.level.lock();
        level.board.start().map_or(Vector2i::MAX, |start| level.region().point(start))
    }

    /// Sets [member start], and returns any error.
    #[func]
    fn set_start(&self, start: Vector2i) -> GodotError {
        self.edit(|level| {
            let start =
                if start == Vector2i::MAX { Cell::NOWHERE } else { level.region().cell(start)? };
            Ok(level.board.set_start(start)?)
        })
    }

    #[func]
    fn get_goals(&self) -> Array<Vector2i> {
        let level = self.level.lock();
        let goals = level.board.goals().iter().map(|&goal| level.region().point(goal));
        goals.collect::<Array<_>>().into_read_only()
    }

    /// Sets [member goals], and returns any error.
    #[func]
    fn set_goals(&self, goals: Variant) -> GodotError {
        self.edit(|level| {
            let goals = level.region().cells(&convert::points(&goals)?)?;
            Ok(level.board.set_goals(&goals)?)
        })
    }

    #[func]
    fn get_edge(&self) -> i64 {
        convert::number(self.level.lock().board.edge())
    }

    /// Sets [member edge], and returns any error.
    #[func]
    fn set_edge(&self, edge: i64) -> GodotError {
        self.edit(|level| Ok(level.board.set_edge(convert::rule("EDGE_", edge)?)?))
    }

    #[func]
    fn get_keys(&self) -> i64 {
        self.level.lock().board.keys().into()
    }

    /// Sets [member keys], and returns any error.
    #[func]
    fn set_keys(&self, keys: i64) -> GodotError {
        self.edit(|level| Ok(level.board.set_keys(convert::count(keys)?)?))
    }

    #[func]
    fn get_goal_rule(&self) -> i64 {
        convert::number(self.level.lock().board.query().goal_rule)
    }

    /// Sets [member goal_rule], and returns any error.
    #[func]
    fn set_goal_rule(&self, rule: i64) -> GodotError {
        self.edit(|level| convert::rule("GOAL_", rule).map(|rule| level.board.set_goal_rule(rule)))
    }

    #[func]
    fn get_cost_rule(&self) -> i64 {
        convert::number(self.level.lock().board.query().cost_rule)
    }

    /// Sets [member cost_rule], and returns any error.
    #[func]
    fn set_cost_rule(&self, rule: i64) -> GodotError {
        self.edit(|level| convert::rule("COST_", rule).map(|rule| level.board.set_cost_rule(rule)))
    }

    #[func]
    fn get_move_rule(&self) -> i64 {
        convert::number(self.level.lock().board.move_rule())
    }

    /// Sets [member move_rule], and returns any error.
    #[func]
    fn set_move_rule(&self, rule: i64) -> GodotError {
        self.edit(|level| convert::rule("MOVE_", rule).map(|rule| level.board.set_move_rule(rule)))
    }

    #[func]
    fn get_win_rule(&self) -> i64 {
        convert::number(self.level.lock().board.win_rule())
    }

    /// Sets [member win_rule], and returns any error.
    #[func]
    fn set_win_rule(&self, rule: i64) -> GodotError {
        self.edit(|level| convert::rule("WIN_", rule).map(|rule| level.board.set_win_rule(rule)))
    }

    #[func]
    fn get_work_limit(&self) -> i64 {
        convert::saturated(self.level.lock().solver.limit().work)
    }

    /// Sets [member work_limit], and returns any error.
    #[func]
    fn set_work_limit(&self, work: i64) -> GodotError {
        self.set_limit(work, |limit| &mut limit.work)
    }

    #[func]
    fn get_memory_limit(&self) -> i64 {
        convert::saturated(self.level.lock().solver.limit().bytes)
    }

    /// Sets [member memory_limit], and returns any error.
    #[func]
    fn set_memory_limit(&self, bytes: i64) -> GodotError {
        self.set_limit(bytes, |limit| &mut limit.bytes)
    }
}
