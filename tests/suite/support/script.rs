//! Reads any bytes as a sequence of C calls, good and bad, and checks each against the oracle.
//! The fuzzer and a seeded test both drive it.

use super::capi::{Engine, expected_one_call, goal_cells, int_grid, one_call, portal_rule, query};
use super::layout::Layout;
use super::oracle::{At, EDGE_WALL, Level};
use maze3::ffi::*;
use maze3::hooks::{self, Hooks, Search};
use std::ptr::{null, null_mut};

const MOST_CALLS: usize = 24;

pub fn run(bytes: &[u8]) {
    let level = Level::blank(1, 1);
    let mut script = Script { bytes: bytes.iter(), engine: Engine::with(&level), level };
    let levels = hooks::levels();
    for _ in 0..MOST_CALLS {
        let Some(&choice) = script.bytes.next() else { break };
        let search = [Search::Planes, Search::Planes, Search::Walls, Search::General]
            [usize::from(choice >> 6)];
        let level = Some(levels[usize::from(choice >> 4 & 3) % levels.len()]);
        hooks::with(
            Hooks { level, search, probe_early: search == Search::Walls, panic: false },
            || match choice & 15 {
                0..3 => script.load(),
                3..9 => script.edit(),
                9 => script.solve_in_one_call(),
                _ => script.ask(),
            },
        );
    }
}

fn is_tile(value: u64) -> bool {
    value < 0x1000 && value & 15 < 10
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
    /// What the board should hold.
    level: Level,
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
        (place(self.level.rows), place(self.level.cols))
    }

    fn is_outside(&self, (row, col): At) -> bool {
        row >= self.level.rows || col >= self.level.cols
    }

    /// Rarely not a tile.
    fn tile(&mut self) -> u16 {
        match self.byte() {
            ..100 => 0,
            100..150 => 1,
            kind @ 150..220 => u16::from(kind % 10),
            kind @ 220..255 => u16::from(kind % 10) | u16::from(self.byte()) << 4,
            255 => u16::from_le_bytes([self.byte(), self.byte()]),
        }
    }

    fn load(&mut self) {
        let sides = [15, 16, 17, 31, 32, 33, 48, 49, 63, 64, 65, 70, 129, 200];
        let [rows, cols] = [self.byte(), self.byte()].map(|byte| {
            if byte < 200 {
                1 + u32::from(byte % 12)
            } else {
                sides[usize::from(byte) % sides.len()]
            }
        });
        let (mut level, layout) =
            (Level::blank(rows.min(5000 / cols), cols), Layout::numbered(self.byte()));
        let (meaning, spread) = (self.byte() % 3, self.byte());
        let palette: Vec<u16> = (0..1 + self.byte() % 24).map(|_| self.tile()).collect();
        let mut rng = fastrand::Rng::with_seed(spread.into());
        let picks = (0..level.tiles.len()).map(|index| {
            if spread < 64 { index % palette.len() } else { rng.usize(..palette.len()) }
        });
        let item_mask = u64::MAX >> (64 - 8 * layout.item_size);
        let mut values: Vec<u64> = picks
            .map(
                |pick| {
                    if meaning == 2 { pick as u64 } else { u64::from(palette[pick]) & item_mask }
                },
            )
            .collect();
        if let bit @ 192.. = self.byte() {
            values[rng.usize(..level.tiles.len())] |= 1 << (bit - 192) & item_mask;
        }

        let mut memory = vec![0; layout.bytes(level.rows as usize, cols as usize)];
        let (grid, board) = (layout.write(&values, cols as usize, &mut memory), self.engine.board);
        // SAFETY: the board is live, and the grid and the legend are as described.
        let is_loaded = unsafe {
            match meaning {
                0 => accepted(maze3_board_load_walls(board, &grid), &[]),
                1 => accepted(
                    maze3_board_load_tiles(board, &grid, null(), 0),
                    &[(!values.iter().all(|&value| is_tile(value)), MAZE3_ERR_BAD_TILE)],
                ),
                _ => accepted(
                    maze3_board_load_tiles(board, &grid, palette.as_ptr(), palette.len()),
                    &[
                        (!palette.iter().all(|&tile| is_tile(tile.into())), MAZE3_ERR_BAD_TILE),
                        (
                            values.iter().any(|&value| value >= palette.len() as u64),
                            MAZE3_ERR_NOT_IN_LEGEND,
                        ),
                    ],
                ),
            }
        };
        if is_loaded {
            let tile = |&value: &u64| match meaning {
                0 => u16::from(value != 0),
                1 => value as u16,
                _ => palette[value as usize],
            };
            level.tiles = values.iter().map(tile).collect();
            self.level = level;
        }
        assert_eq!(self.engine.tiles(), self.level.tiles);
    }

    fn edit(&mut self) {
        let (choice, at, board) = (self.byte(), self.cell(), self.engine.board);
        let outside = (self.is_outside(at), MAZE3_ERR_CELL_OUTSIDE);
        // SAFETY: the board is live.
        unsafe {
            match choice % 8 {
                0 => {
                    let edge = EDGE_WALL + u32::from(choice >> 6);
                    if accepted(
                        maze3_board_set_edge(board, edge),
                        &[(edge > MAZE3_EDGE_WRAP, MAZE3_ERR_BAD_RULE)],
                    ) {
                        self.level.edge = edge;
                    }
                }
                1 | 2 => {
                    let (to, stops) = (self.cell(), choice > 127);
                    let status =
                        maze3_board_link(board, at.0, at.1, to.0, to.1, portal_rule(stops));
                    if accepted(status, &[outside, (self.is_outside(to), MAZE3_ERR_CELL_OUTSIDE)]) {
                        self.level.links.insert(at, (to, stops));
                    }
                }
                3 => {
                    accepted(maze3_board_unlink(board, at.0, at.1), &[outside]);
                    self.level.links.remove(&at);
                }
                _ => {
                    let tile = self.tile();
                    if accepted(
                        maze3_board_set(board, at.0, at.1, tile),
                        &[outside, (!is_tile(tile.into()), MAZE3_ERR_BAD_TILE)],
                    ) {
                        let index = self.level.index(at);
                        self.level.tiles[index] = tile;
                    }
                }
            }
        }
    }

    fn ask(&mut self) {
        let choice = self.byte();
        (self.level.catching, self.level.counts_moves) = (choice & 1 != 0, choice & 2 != 0);
        self.level.start = self.cell();
        self.level.goals =
            (0..[1, 1, 1, 1, 1, 2, 5, 0][usize::from(choice >> 5)]).map(|_| self.cell()).collect();
        let letters: Vec<u8> =
            (0..choice >> 2 & 7).map(|_| b"dlru"[usize::from(self.byte() % 4)]).collect();

        let (level, goals) = (&self.level, goal_cells(&self.level));
        let is_blocked = |&at: &At| !self.is_outside(at) && !level.is_floor(at);
        let faults = [
            (self.is_outside(level.start), MAZE3_ERR_START_OUTSIDE),
            (is_blocked(&level.start), MAZE3_ERR_START_BLOCKED),
            (level.goals.iter().any(|&goal| self.is_outside(goal)), MAZE3_ERR_GOAL_OUTSIDE),
            (level.goals.iter().any(is_blocked), MAZE3_ERR_GOAL_BLOCKED),
            (goals.is_empty(), MAZE3_ERR_NO_GOAL),
        ];
        let (Engine { board, solver }, mut short) = (&self.engine, [b'?'; 3]);
        // SAFETY: the handles are live and the buffer is as long as stated.
        let status = unsafe {
            maze3_solver_route(
                *solver,
                *board,
                &query(level, &goals),
                short.as_mut_ptr().cast(),
                3,
                null_mut(),
                null_mut(),
            )
        };
        let is_sound = faults.iter().all(|fault| !fault.0);
        let expected = is_sound.then(|| level.answers());
        let is_long = expected
            .as_ref()
            .and_then(|answers| answers.route.as_ref())
            .is_some_and(|route| route.0.len() > 2);
        if !accepted(status, &[&faults[..], &[(is_long, MAZE3_ERR_BUFFER_TOO_SMALL)]].concat()) {
            assert_eq!(short[0], 0);
        }
        if let Some(expected) = expected {
            assert_eq!(self.engine.answers(level), expected, "{level:?}");
            assert_eq!(self.engine.play(level, &letters), level.play(&letters), "{level:?}");
        }
    }

    fn solve_in_one_call(&mut self) {
        let (start, hole) = (self.cell(), self.cell());
        let tiles = self.level.tiles.iter().map(|&tile| u16::from(tile != 0)).collect();
        let level = Level {
            tiles,
            start,
            goals: vec![hole],
            ..Level::blank(self.level.rows, self.level.cols)
        };
        if [start, hole].iter().all(|&at| !self.is_outside(at) && level.is_floor(at)) {
            assert_eq!(one_call(&level, &int_grid(&level)), expected_one_call(&level), "{level:?}");
        }
    }
}
