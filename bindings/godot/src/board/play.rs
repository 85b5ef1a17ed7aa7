//! Moves the ball.

use super::*;
use crate::convert::{self, direction};
use crate::failure::attempt;
use crate::level::Region;
use maze3::{Board, Error, Outcome, Step};

impl Maze3Board {
    /// Describes what `play` does, with the trail that it fills in if one is wanted.
    fn report(
        &self,
        moves: GString,
        with_trail: bool,
        play: impl FnOnce(&mut Board, &str, Option<&mut Vec<Step>>) -> Result<Outcome, Error>,
    ) -> VarDictionary {
        attempt(|| {
            let (mut level, mut steps) = (self.level.lock(), Vec::new());
            let moves = moves.to_string();
            let outcome = play(&mut level.board, &moves, with_trail.then_some(&mut steps));
            let outcome = outcome.map_err(|error| level.explain(error, &moves))?;
            let mut report = vdict! {
                "end": convert::number(outcome.end),
                "cell": level.region().point(outcome.at),
                "direction": direction(outcome.heading),
                "moves": outcome.moves,
                "cells": outcome.cells,
                "events": outcome.events.bits(),
                "ball": convert::name(outcome.ball),
            };
            if with_trail {
                report.set("trail", trail(level.region(), &steps));
            }
            Ok(report)
        })
        .unwrap_or_default()
    }
}

fn trail(region: Region, steps: &[Step]) -> Array<VarDictionary> {
    let describe = |step: &Step| {
        vdict! {
            "cell": region.point(step.at),
            "direction": direction(Some(step.heading)),
            "how": convert::number(step.how),
            "events": step.events.bits(),
            "ball": convert::name(step.ball),
        }
    };
    steps.iter().map(describe).collect()
}

#[godot_api(secondary)]
impl Maze3Board {
    /// Plays letters from [member start], without changing the board, until they run out or one
    /// ends in anything but a plain rest. Returns:
    ///
    /// - `end`, an `END_` constant such as [constant Maze3.END_REST].
    /// - `ball`, `cell` and `direction`: the name of the last ball that rolled in a counted move,
    ///   and how it ended.
    /// - `moves` and `cells`, how many were counted. A replay wins if `end` is
    ///   [constant Maze3.END_GOAL] and `moves` is its length.
    /// - `events`, the `EVENT_` bits of all that happened, such as [constant Maze3.EVENT_GEM].
    /// - `trail`, only if [param with_trail] is true. It has a [Dictionary] for each cell
    ///   that a ball entered, with its `ball`, `cell`, `direction`, `events` and `how`, a `STEP_`
    ///   constant such as [constant Maze3.STEP_ROLL].
    #[func]
    fn play(&self, moves: GString, #[opt(default = false)] with_trail: bool) -> VarDictionary {
        self.report(moves, with_trail, |board, moves, trail| match trail {
            Some(trail) => board.play_with_trail(&board.query(), moves, trail),
            None => board.play(&board.query(), moves),
        })
    }

    /// As [method play], but leaves the level as the moves left it: its tiles, [member keys], and
    /// [member start] where the ball is.
    #[func]
    fn apply(&self, moves: GString, #[opt(default = false)] with_trail: bool) -> VarDictionary {
        self.report(moves, with_trail, |board, moves, trail| board.apply_with(None, moves, trail))
    }

    /// Shows a move that ends in [constant Maze3.END_ENDLESS]. Returns its `trail` until the ball
    /// first repeats itself, and `loop_start`, the index of the first step that repeats for ever.
    /// For any other move the trail is empty.
    #[func]
    fn get_lap(&self, letter: GString) -> VarDictionary {
        attempt(|| {
            let (level, mut steps) = (self.level.lock(), Vec::new());
            let lap = level.board.lap(&level.board.query(), convert::heading(&letter)?, &mut steps);
            let loop_start = lap.map_err(|error| level.explain(error, ""))?.unwrap_or(0);
            Ok(vdict! { "trail": trail(level.region(), &steps), "loop_start": loop_start as i64 })
        })
        .unwrap_or_default()
    }
}
