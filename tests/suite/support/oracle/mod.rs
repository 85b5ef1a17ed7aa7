//! The rules of `docs/rules.md`, followed to the letter and with no thought for speed. It shares
//! no code with the library.

mod balls;
mod game;
mod play;
mod questions;

pub use game::{Game, PLAYING};
pub use play::{Lap, Played, Step};
pub use questions::{Analysis, Answers};
use std::collections::{BTreeMap, BTreeSet};

pub type At = (u32, u32);
pub const NONE: u32 = u32::MAX;
/// The start of a level that has none.
pub const NOWHERE: At = (1 << 31, 1 << 31);

pub const WALL: u16 = 1;
pub const STOP: u16 = 2;
pub const PIT: u16 = 3;
pub const LOCK: u16 = 10;
pub const GATE: u16 = 11;
pub const CRACK: u16 = 12;
pub const GEM: u16 = 0x1000;
pub const KEY: u16 = 0x2000;
pub const PLAYER: u8 = 3;
pub const HELPER: u8 = 4;
pub const HOME: u8 = 5;
pub const EDGE_WALL: u32 = 10;
pub const EDGE_FALL: u32 = 11;
pub const EDGE_WRAP: u32 = 12;
pub const END_REST: u32 = 0;
pub const END_GOAL: u32 = 1;
pub const END_BLOCKED: u32 = 2;
pub const END_FELL: u32 = 3;
pub const END_ENDLESS: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub rows: u32,
    pub cols: u32,
    pub tiles: Vec<u16>,
    pub edge: u32,
    /// From an entrance to its exit, and whether the ball rests there.
    pub links: BTreeMap<At, (At, bool)>,
    pub keys: u32,
    pub start: At,
    pub goals: Vec<At>,
    pub catching: bool,
    pub counts_moves: bool,
    /// The balls after `A`.
    pub balls: Balls,
    pub start_is_home: bool,
    pub tilts: bool,
    pub any_wins: bool,
}

/// From each ball's name to its cell and its role.
pub type Balls = BTreeMap<u8, (At, u8)>;

impl Level {
    /// Bare ice under the rules of The Maze III, with the ball on the hole.
    pub fn blank(rows: u32, cols: u32) -> Self {
        Self {
            rows,
            cols,
            tiles: vec![0; (rows * cols) as usize],
            edge: EDGE_WALL,
            links: BTreeMap::new(),
            keys: 0,
            start: (0, 0),
            goals: vec![(0, 0)],
            catching: true,
            counts_moves: false,
            balls: Balls::new(),
            start_is_home: false,
            tilts: false,
            any_wins: false,
        }
    }

    /// As a board keeps it, with the goals in row-major order and once each.
    pub fn tidied(&self) -> Self {
        let goals: BTreeSet<_> = self.goals.iter().copied().collect();
        Self { goals: goals.into_iter().collect(), ..self.clone() }
    }

    pub fn index(&self, (row, col): At) -> usize {
        (row * self.cols + col) as usize
    }

    pub fn cells(&self) -> impl Iterator<Item = At> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    pub fn kind(&self, at: At) -> u16 {
        self.tiles[self.index(at)] & 15
    }

    /// Whether a goal may lie there.
    pub fn is_floor(&self, at: At) -> bool {
        self.kind(at) != WALL && self.kind(at) != PIT
    }

    pub fn can_start(&self, at: At) -> bool {
        self.is_floor(at) && self.kind(at) != LOCK
    }

    pub fn gems(&self) -> u32 {
        self.tiles.iter().filter(|&tile| tile & GEM != 0).count() as u32
    }

    /// Whether playing can change it.
    pub fn changes(&self) -> bool {
        self.tiles.iter().any(|tile| tile & (GEM | KEY) != 0 || tile & 15 >= LOCK)
    }
}
