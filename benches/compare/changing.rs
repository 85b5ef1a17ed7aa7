//! Fewest moves on boards that change, beside the search that such a game's author would write.

use crate::{duration, is_wanted, race, rng, table_head};
use maze3::{Board, Cell, CostRule, Error, GoalRule, Solver, Tile};
use rustc_hash::FxHashSet;
use std::time::Instant;

const STEPS: [(isize, isize); 4] = [(1, 0), (0, -1), (0, 1), (-1, 0)];
const LEVELS: usize = 32;

/// Tiles with a border of walls. The last gem wins.
pub struct Level {
    side: usize,
    tiles: Vec<Tile>,
    start: usize,
}

impl Level {
    fn step(&self, heading: usize) -> isize {
        STEPS[heading].0 * (self.side as isize + 2) + STEPS[heading].1
    }

    fn walled(side: usize, mut is_wall: impl FnMut() -> bool) -> Self {
        let is_inside = |place: usize| (1..=side).contains(&place);
        let is_open = |at: usize| is_inside(at / (side + 2)) && is_inside(at % (side + 2));
        let tiles = (0..(side + 2).pow(2)).map(|at| is_open(at) && !is_wall());
        let mut tiles: Vec<_> =
            tiles.map(|open| if open { Tile::ICE } else { Tile::WALL }).collect();
        let start = (side / 2 + 1) * (side + 3);
        tiles[start] = Tile::ICE;
        Self { side, tiles, start }
    }

    /// 18% walls, and `things` on cells that one random walk crosses.
    pub fn scattered(rng: &mut fastrand::Rng, side: usize, things: &[(Tile, usize)]) -> Self {
        loop {
            let mut level = Self::walled(side, || rng.u8(..100) < 18);
            let (mut at, mut crossed) = (level.start, Vec::new());
            for _ in 0..8 * side * side {
                let step = level.step(rng.usize(..4));
                while level.tiles[at.wrapping_add_signed(step)] != Tile::WALL {
                    at = at.wrapping_add_signed(step);
                    crossed.push(at);
                }
            }
            crossed.sort_unstable();
            crossed.dedup();
            crossed.retain(|&at| at != level.start);
            if crossed.len() >= side * side / 2 {
                rng.shuffle(&mut crossed);
                let tiles = things.iter().flat_map(|&(tile, count)| vec![tile; count]);
                tiles.zip(crossed).for_each(|(tile, at)| level.tiles[at] = tile);
                return level;
            }
        }
    }

    /// A maze to paint, carved by a walk that puts a wall after each of its rests.
    pub fn painted(rng: &mut fastrand::Rng, side: usize, cells: usize) -> Self {
        let gem = Tile::from(Tile::GEM);
        loop {
            let mut level = Self::walled(side, || false);
            let (mut at, mut open) = (level.start, 1);
            for _ in 0..3000 {
                let (step, mut length) = (level.step(rng.usize(..4)), rng.usize(2..side - 1));
                loop {
                    let next = at.wrapping_add_signed(step);
                    if level.tiles[next] == Tile::ICE && next != level.start {
                        level.tiles[next] =
                            if length == 0 || open == cells { Tile::WALL } else { gem };
                        open += usize::from(level.tiles[next] == gem);
                    }
                    if level.tiles[next] == Tile::WALL {
                        break;
                    }
                    (at, length) = (next, length.saturating_sub(1));
                }
                if open == cells {
                    let unused = level.tiles.iter_mut().filter(|tile| **tile == Tile::ICE);
                    unused.for_each(|tile| *tile = Tile::WALL);
                    level.tiles[level.start] = Tile::ICE;
                    return level;
                }
            }
        }
    }

    pub fn board(&self) -> Board {
        let mut board = Board::blank(self.side, self.side).unwrap();
        let cell = |at: usize| {
            Cell::new(
                (at / (self.side + 2)).wrapping_sub(1) as u32,
                (at % (self.side + 2)).wrapping_sub(1) as u32,
            )
        };
        for (at, &tile) in self.tiles.iter().enumerate() {
            assert!(board.set(cell(at), tile).is_ok() || tile == Tile::WALL);
        }
        board.set_start(cell(self.start)).unwrap();
        board.set_rules(GoalRule::Catch, CostRule::Moves);
        board
    }
}

/// Breadth first over a hash set. A state is the ball's cell, and above it a bit for each thing
/// that has been used. With gems alone, each move is rolled once and remembered.
#[derive(Default)]
struct Baseline {
    seen: FxHashSet<u128>,
    queue: Vec<(u128, u32)>,
    bits: Vec<u128>,
    known: Vec<[u128; 4]>,
}

impl Baseline {
    const CELL: u128 = (1 << 11) - 1;

    fn par(&mut self, level: &Level) -> Option<u32> {
        let Self { seen, queue, bits, known } = self;
        let ([mut gems, mut keys, mut locks, mut gates], mut next) = ([0; 4], Self::CELL + 1);
        bits.clear();
        for &tile in &level.tiles {
            let set = match tile {
                Tile::ICE | Tile::WALL => &mut 0,
                Tile::LOCK => &mut locks,
                Tile::GATE => &mut gates,
                _ if tile.has(Tile::GEM) => &mut gems,
                _ => &mut keys,
            };
            let bit = if tile == Tile::ICE || tile == Tile::WALL { 0 } else { next };
            (*set, next) = (*set | bit, next + bit);
            bits.push(bit);
        }
        let roll = |mut at: usize, step: isize, mut used: u128| loop {
            let to = at.wrapping_add_signed(step);
            let is_locked = bits[to] & locks & !used != 0
                && (used & keys).count_ones() == (used & locks).count_ones();
            if level.tiles[to] == Tile::WALL || bits[to] & gates & used != 0 || is_locked {
                return used | at as u128;
            }
            (used, at) = (used | bits[at] & gates | bits[to] & !gates, to);
        };
        known.clear();
        known.resize(bits.len(), [0; 4]);
        seen.clear();
        queue.clear();
        queue.push((level.start as u128, 0));
        let mut head = 0;
        while let Some(&(state, moves)) = queue.get(head) {
            let (at, used) = ((state & Self::CELL) as usize, state & !Self::CELL);
            if locks | gates != 0 || known[at][0] == 0 {
                let used = if locks | gates != 0 { used } else { 0 };
                known[at] = [0, 1, 2, 3].map(|heading| roll(at, level.step(heading), used));
            }
            for state in known[at].map(|effect| used | effect) {
                if gems & !state == 0 {
                    return Some(moves + 1);
                } else if seen.insert(state) {
                    queue.push((state, moves + 1));
                }
            }
            head += 1;
        }
        None
    }
}

pub fn fewest_moves() {
    let (gem, key) = (Tile::from(Tile::GEM), Tile::from(Tile::KEY));
    let mut rng = rng();
    let mut scattered = |side, things: &[(Tile, usize)]| -> Vec<_> {
        (0..LEVELS).map(|_| Level::scattered(&mut rng, side, things)).collect()
    };
    let mut rows = vec![
        ("8×8, 3 gems", scattered(8, &[(gem, 3)])),
        ("12×12, 10 gems", scattered(12, &[(gem, 10)])),
        ("16×16, 14 gems", scattered(16, &[(gem, 14)])),
        ("14×14, 12 gems, 4 gates", scattered(14, &[(gem, 12), (Tile::GATE, 4)])),
        (
            "14×14, 10 gems, 3 keys and locks",
            scattered(14, &[(gem, 10), (key, 3), (Tile::LOCK, 3)]),
        ),
    ];
    let hopeless = scattered(40, &[(gem, 60)]).swap_remove(0).board();
    rows.push((
        "Painting 100 cells of 14×14",
        (0..LEVELS).map(|_| Level::painted(&mut rng, 14, 100)).collect(),
    ));

    table_head(&["Level", "Par", "Against a hash-set search"]);
    let mut solver = Solver::new();
    for (name, levels) in rows.iter().filter(|(name, _)| is_wanted(name)) {
        let (boards, mut baseline) =
            (levels.iter().map(Level::board).collect::<Vec<_>>(), Baseline::default());
        let pars: Vec<_> = boards.iter().map(|board| solver.par(board).unwrap()).collect();
        let [ours, theirs] = race(
            LEVELS,
            [&mut |index| assert_eq!(solver.par(&boards[index]), Ok(pars[index])), &mut |index| {
                assert_eq!(baseline.par(&levels[index]), pars[index])
            }],
        );
        println!("| {name} | {} | {:.1}× |", duration(ours), theirs / ours);
    }
    let began = Instant::now();
    assert_eq!(solver.par(&hopeless), Err(Error::LimitReached));
    println!(
        "\n60 gems on 40×40 reach the default limit in {}.",
        duration(began.elapsed().as_secs_f64() * 1e9)
    );
}
