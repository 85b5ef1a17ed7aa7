//! Seeded random levels.

use super::oracle::*;
use fastrand::Rng;

/// Each bit of a number below this turns on one rule in [`with_rules`].
pub const RULE_MIXES: u32 = 1 << 11;
/// The rules that bit planes know.
pub const PLANE_RULES: u32 = 0b111_0011_0011;
/// The goal rule and the cost rule.
pub const QUERY_RULES: u32 = 0b110_0000_0000;

pub fn any_cell(rng: &mut Rng, level: &Level) -> At {
    (rng.u32(..level.rows), rng.u32(..level.cols))
}

pub fn letters(rng: &mut Rng, count: usize) -> Vec<u8> {
    (0..count).map(|_| b"dlru"[rng.u32(..4) as usize]).collect()
}

/// A level with the rules that `mix` has bits for. Its first goal is usually far but in reach.
pub fn with_rules(rng: &mut Rng, rows: u32, cols: u32, mix: u32) -> Level {
    let [stops, pits, arrows, mirrors, sides, falls, wraps, portals, several, rests, counts_moves] =
        std::array::from_fn(|bit| mix >> bit & 1 != 0);
    let mut level = Level::blank(rows, cols);
    let walls = [0, 5, 30, 100, 150, 200, 250, 350][rng.u32(..8) as usize];
    let others = [5, 20, 50, 120][rng.u32(..4) as usize];
    for tile in &mut level.tiles {
        for (wanted, kinds) in
            [(stops, STOP..=STOP), (pits, PIT..=PIT), (arrows, 4..=7), (mirrors, 8..=9)]
        {
            if wanted && rng.u32(..1000) < others {
                *tile = rng.u16(kinds);
            }
        }
        if rng.u32(..1000) < walls {
            *tile = WALL;
        }
        while sides && rng.u32(..1000) < 2 * others {
            *tile |= 0x10 << rng.u32(..8);
        }
    }
    if falls || wraps {
        level.edge = if wraps { EDGE_WRAP } else { EDGE_FALL };
    }
    for _ in 0..if portals { 1 + rows * cols * others / 1000 } else { 0 } {
        level.links.insert(any_cell(rng, &level), (any_cell(rng, &level), rng.bool()));
    }
    (level.catching, level.counts_moves) = (!rests, counts_moves);
    level.start = any_cell(rng, &level);
    level.goals =
        (0..if several { rng.u32(2..6) } else { 1 }).map(|_| any_cell(rng, &level)).collect();
    for at in [level.start].into_iter().chain(level.goals.clone()) {
        let index = level.index(at);
        level.tiles[index] &= if level.is_floor(at) { !0 } else { !15 };
    }
    if rng.u32(..4) > 0 {
        let costs = level.costs_from_start();
        let reached: Vec<_> = level.cells().filter(|&at| costs[level.index(at)] != NONE).collect();
        let picks = (0..8).map(|_| reached[rng.u32(..reached.len() as u32) as usize]);
        level.goals[0] = picks.max_by_key(|&at| costs[level.index(at)]).unwrap();
    }
    level
}

/// Each bit of a number below this turns on one rule in [`changing`].
pub const ITEM_MIXES: u32 = 1 << 7;

/// Adds up to `most` each of the things that `items` has bits for, to a level of [`with_rules`].
pub fn changing(rng: &mut Rng, mut level: Level, items: u32, most: u32) -> Level {
    let [gems, keys, locks, gates, cracks, holds_keys, goalless] =
        std::array::from_fn(|bit| items >> bit & 1 != 0);
    let place = |rng: &mut Rng, level: &Level| {
        // Mostly where the ball can pass, so that it matters.
        let passed = level.play(&letters(rng, 3)).trail;
        match passed.get(rng.u32(..passed.len() as u32 + 1) as usize) {
            Some(step) if rng.bool() => level.index(step.0),
            _ => level.index(any_cell(rng, level)),
        }
    };
    for (wanted, new) in [(gems, GEM), (keys, KEY), (locks, LOCK), (gates, GATE), (cracks, CRACK)] {
        for _ in 0..if wanted { rng.u32(1..=most) } else { 0 } {
            let index = place(rng, &level);
            let is_buried = level.tiles[index] & 15 == WALL && rng.u32(..8) > 0;
            match new {
                GEM | KEY if !is_buried => level.tiles[index] |= new,
                GEM | KEY => level.tiles[index] = level.tiles[index] & !15 | new,
                LOCK if index == level.index(level.start) => {}
                kind => level.tiles[index] = level.tiles[index] & !15 | kind,
            }
        }
    }
    level.keys = if holds_keys { rng.u32(1..3) } else { 0 };
    if goalless && level.gems() > 0 {
        level.goals.clear();
    }
    level
}

/// Adds up to this many balls after `A`. Each bit of `mix`, which is below 8, turns on one rule.
pub fn with_balls(rng: &mut Rng, mut level: Level, count: u32, mix: u32) -> Level {
    let [tilts, any_wins, more_players] = std::array::from_fn(|bit| mix >> bit & 1 != 0);
    let mut free: Vec<_> =
        level.cells().filter(|&at| level.can_start(at) && at != level.start).collect();
    rng.shuffle(&mut free);
    for (name, at) in (b'B'..=b'Z').zip(free).take(count as usize) {
        level.balls.insert(name, (at, if more_players && rng.bool() { PLAYER } else { HELPER }));
    }
    Level { tilts, any_wins, ..level }
}

/// Moves that the level has a ball for, whichever rule it moves by.
pub fn moves(rng: &mut Rng, level: &Level, count: usize) -> Vec<u8> {
    let all = level.moves_of(&level.all_balls());
    (0..count)
        .filter_map(|_| all.get(rng.u32(..all.len().max(1) as u32) as usize))
        .flatten()
        .copied()
        .collect()
}

/// Walls wherever `is_wall` says, from the top left to the last open cell.
pub fn drawn(rows: u32, cols: u32, is_wall: impl Fn(u32, u32) -> bool) -> Level {
    let mut level = Level::blank(rows, cols);
    level.tiles = level.cells().map(|(row, col)| u16::from(is_wall(row, col))).collect();
    let mut open = level.cells().filter(|&at| level.is_floor(at));
    (level.start, level.goals) = (open.next().unwrap(), vec![open.last().unwrap()]);
    level
}

/// One corridor that winds down the grid, with a turn at each end of every other row.
pub fn serpent(rows: u32, cols: u32) -> Level {
    drawn(rows, cols, |row, col| row % 2 == 1 && col != if row % 4 == 1 { cols - 1 } else { 0 })
}

/// A row of stops with the goal at one end and a gem at the other.
pub fn there_and_back(cols: u32) -> Level {
    let mut tiles = vec![STOP; cols as usize];
    tiles[cols as usize - 1] |= GEM;
    Level { tiles, ..Level::blank(1, cols) }
}

/// Gems on an open board with a stop in every few cells: far too many states to search.
pub fn hopeless(side: u32, gems: u32) -> Level {
    let (mut level, mut rng) = (Level::blank(side, side), Rng::with_seed(6));
    level.tiles.fill_with(|| if rng.u32(..4) == 0 { STOP } else { 0 });
    while level.gems() < gems {
        let index = level.index(any_cell(&mut rng, &level));
        level.tiles[index] |= GEM;
    }
    level
}
