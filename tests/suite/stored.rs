//! Level text as earlier releases stored it.

use crate::support::capi::Engine;
use crate::support::oracle::*;

fn open(text: &str) -> Engine {
    let engine = Engine::new();
    assert_eq!(engine.read(text, &[]), Ok(()));
    engine
}

#[test]
fn level_text_1() {
    let rows = [[0, 0, 0, 1, 0, 0], [1, 2, 3, 0, 4, 5], [8, 9, 0x990, 0x660, 6, 7], [0; 6]];
    let level = Level {
        tiles: rows.concat(),
        links: [((0, 2), ((3, 1), false)), ((3, 1), ((0, 2), false))].into(),
        goals: vec![(3, 4), (3, 5)],
        ..Level::blank(4, 6)
    };
    assert_eq!(open(include_str!("../stored/level-text-1.txt")).level(), level);
}

#[test]
fn level_text_2_of_a_game_in_progress() {
    let rows = [
        [0, WALL, 0, 0, 0, WALL, STOP],
        [0, GEM, PIT, 0, LOCK, 0, CRACK],
        [4, 5, 8, 9, 0x990, 0x660, 7],
        [0, 0, 0, 0, 6, 0, 0],
        [GEM, 0, STOP | GEM | KEY | 0x280, 0, 0, 0, 0],
    ];
    let pair = [((1, 0), ((3, 1), false)), ((3, 1), ((1, 0), false))];
    let one_way = [((4, 3), ((3, 2), true)), ((4, 4), ((2, 6), false))];
    let level = Level {
        tiles: rows.concat(),
        edge: EDGE_WRAP,
        links: pair.into_iter().chain(one_way).collect(),
        keys: 3,
        start: (0, 4),
        goals: vec![(0, 1), (0, 4), (3, 6), (4, 6)],
        catching: false,
        counts_moves: true,
        ..Level::blank(5, 7)
    };
    let engine = open(include_str!("../stored/level-text-2.txt"));
    assert_eq!(engine.level(), level);
    // Play made the wall under its first goal, so that is no mistake.
    assert_eq!(engine.try_route(&level), Ok(level.route()));
}

#[test]
fn level_text_2_as_typed() {
    let level = Level {
        tiles: vec![0, 0, WALL, 0, STOP | GEM, 0, 0, 0, 0],
        edge: EDGE_FALL,
        links: [((2, 2), ((0, 0), false))].into(),
        start: (2, 0),
        goals: vec![(0, 1)],
        ..Level::blank(3, 3)
    };
    assert_eq!(open(include_str!("../stored/level-text-2-typed.txt")).level(), level);
}
