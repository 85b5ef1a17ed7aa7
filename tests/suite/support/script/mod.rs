//! Reads any bytes as a sequence of C calls, good and bad, and checks each against the oracle.
//! The fuzzer and a seeded test both drive it.

mod edits;
mod questions;
mod requests;

use super::capi::*;
use super::oracle::{At, EDGE_WALL, Game, HELPER, HOME, Level, NOWHERE, PLAYER, PLAYING};
use maze3::ffi::*;
use maze3::hooks::{self, Hooks, Search};
use std::ptr::{null, null_mut};

const MOST_CALLS: usize = 24;
/// The oracle is not asked about a board with no tables that has more states than this.
const MOST_STATES: usize = 1500;

pub fn run(bytes: &[u8]) {
    let [engine, spare_engine] = [Engine::blank(), Engine::blank()];
    let (game, spare) = (Game::new(), Game::new());
    let mut script = Script { bytes: bytes.iter(), engine, spare_engine, game, spare };
    let levels = hooks::levels();
    for _ in 0..MOST_CALLS {
        let Some(&choice) = script.bytes.next() else { break };
        let search = [Search::Planes, Search::Planes, Search::Walls, Search::General]
            [usize::from(choice >> 6)];
        let level = Some(levels[usize::from(choice >> 4 & 3) % levels.len()]);
        hooks::with(
            Hooks { level, search, probe_early: search == Search::Walls, panic: false },
            || match choice & 15 {
                0..2 => script.load(),
                2..4 => script.transfer(),
                4..8 => script.edit(),
                8 if choice & 16 == 0 => script.solve_in_one_call(),
                8 => script.generate(),
                9..12 => script.play(),
                _ => script.ask(),
            },
        );
        assert_eq!(script.engine.level(), script.game.level);
        assert_eq!(script.engine.status(), script.game.status, "{:?}", script.game);
    }
}

fn is_tile(value: u64) -> bool {
    value < 0x4000 && value & 15 < 13
}

/// Checks that a call was refused for one of its `faults`, or else succeeded. Says which.
#[track_caller]
fn accepted(status: maze3_status, faults: &[(bool, maze3_status)]) -> bool {
    let is_sound = faults.iter().all(|fault| !fault.0);
    assert!(
        if is_sound { status >= 0 } else { faults.contains(&(true, status)) },
        "{status} for {faults:?}"
    );
    is_sound
}

struct Script<'a> {
    bytes: std::slice::Iter<'a, u8>,
    engine: Engine,
    spare_engine: Engine,
    /// What those two should hold.
    game: Game,
    spare: Game,
}

impl Script<'_> {
    fn byte(&mut self) -> u8 {
        self.bytes.next().copied().unwrap_or(0)
    }

    /// Rarely outside the board.
    fn cell(&mut self) -> At {
        let mut place = |side: u32| match self.bytes.next().copied().unwrap_or(0) {
            255 => side,
            byte => u32::from(byte) % side,
        };
        (place(self.game.level.rows), place(self.game.level.cols))
    }

    fn is_outside(&self, (row, col): At) -> bool {
        row >= self.game.level.rows || col >= self.game.level.cols
    }

    /// Rarely not a tile.
    fn tile(&mut self) -> u16 {
        match self.byte() {
            ..100 => 0,
            100..150 => 1,
            kind @ 150..215 => u16::from(kind % 10),
            kind @ 215..240 => u16::from(kind % 10) | u16::from(self.byte()) << 4,
            kind @ 240..246 => 10 + u16::from(kind % 3),
            item @ 246..252 => u16::from(1 + item % 3) << 12,
            252..255 => u16::from(self.byte() % 13) | u16::from(self.byte()) << 6,
            255 => u16::from_le_bytes([self.byte(), self.byte()]),
        }
    }

    /// The level, often with another start, other goals and other rules, which need not be sound.
    fn any_query(&mut self) -> Level {
        if self.byte() < 100 {
            return self.game.level.clone();
        }
        let choice = self.byte();
        let goals = [1, 1, 1, 1, 2, 5, 0, 0][usize::from(choice >> 5)];
        // The oracle would take a lone ball that is put back on the board for one that has no name.
        let is_lone_and_home = self.game.level.start_is_home && self.game.level.balls.is_empty();
        let start =
            if choice & 28 == 0 || is_lone_and_home { self.game.level.start } else { self.cell() };
        Level {
            catching: choice & 1 != 0,
            counts_moves: choice & 2 != 0,
            goals: (0..goals).map(|_| self.cell()).collect(),
            ..self.game.level.from(start)
        }
    }
}
