//! Boards that change, against the oracle.

use crate::support::capi::Engine;
use crate::support::levels::{self, ITEM_MIXES, QUERY_RULES, RULE_MIXES, any_cell};
use crate::support::on_every_path;
use crate::support::oracle::*;
use fastrand::Rng;

fn small_level(rng: &mut Rng, items: u32) -> Level {
    let (rows, cols) = (rng.u32(1..9), rng.u32(1..9));
    let mix = rng.u32(..RULE_MIXES) & (rng.u32(..RULE_MIXES) | QUERY_RULES);
    let (fixed, most) = (levels::with_rules(rng, rows, cols, mix), rng.u32(1..5));
    levels::changing(rng, fixed, items % ITEM_MIXES, most)
}

#[test]
fn every_mix_of_things_on_small_boards() {
    let (engine, mut rng, mut solvable) = (Engine::new(), Rng::with_seed(60), 0);
    for items in 0..40 * ITEM_MIXES {
        let level = small_level(&mut rng, items);
        let expected = level.answers();
        engine.load(&level);
        on_every_path(|path| assert_eq!(engine.answers(&level), expected, "{path:?} {level:?}"));
        assert_eq!(engine.par(), Ok(expected.analysis.cost), "{level:?}");
        assert_eq!(engine.level(), level.tidied(), "a question changed the board");
        solvable += u32::from(expected.route.is_some());
    }
    assert!(solvable > 15 * ITEM_MIXES, "{solvable}");
}

#[test]
fn play_lap_and_apply_follow_the_rules() {
    let (engine, mut rng) = (Engine::new(), Rng::with_seed(61));
    let (mut endings, mut events, mut late_loops) = ([0; 5], [0; 5], 0);
    for items in 0..60 * ITEM_MIXES {
        let mut level = small_level(&mut rng, items).tidied();
        engine.load(&level);
        while level.can_start(level.start) {
            // Play begins again wherever it ended.
            engine.set_start(level.start);
            for &letter in b"dlru" {
                let lap = level.lap(letter);
                assert_eq!(engine.lap(&level, letter), lap, "{} {level:?}", letter as char);
                late_loops += u32::from(lap.1 > 0);
            }
            let count = rng.usize(..6);
            let letters = levels::letters(&mut rng, count);
            let played = level.play(&letters);
            assert_eq!(engine.play(&level, &letters), played, "{letters:?} {level:?}");
            assert_eq!(engine.level(), level, "play changed the board");
            assert_eq!(engine.apply(&level, &letters), played, "{letters:?} {level:?}");
            assert_eq!(engine.level(), level.apply(&letters), "{letters:?} {level:?}");
            level = level.apply(&letters);
            endings[played.end as usize] += 1;
            (0..5).for_each(|bit| events[bit] += u32::from(played.events >> bit & 1));
            if rng.u32(..4) == 0 {
                break;
            }
        }
    }
    let counts = [&endings[..], &events, &[late_loops]].concat();
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn long_replays_follow_the_rules() {
    let (engine, mut rng, mut longest) = (Engine::new(), Rng::with_seed(62), 0);
    for items in 0..4 * ITEM_MIXES {
        let (rows, cols, mix) = (rng.u32(4..24), rng.u32(4..70), rng.u32(..RULE_MIXES));
        let fixed = levels::with_rules(&mut rng, rows, cols, mix & !0b10_0010);
        let items = if items % 2 == 0 { 0 } else { items / 2 % ITEM_MIXES };
        let level = levels::changing(&mut rng, fixed, items, 40);
        // A walk that goes on for as long as some letter ends in a plain rest.
        let (mut now, mut letters) = (level.clone(), Vec::new());
        for letter in levels::letters(&mut rng, 400) {
            if now.play(&[letter]).end == END_REST {
                now = now.apply(&[letter]);
                letters.push(letter);
            }
        }
        letters.extend(levels::letters(&mut rng, 3));
        engine.load(&level);
        let played = engine.apply(&level, &letters);
        assert_eq!(played, level.play(&letters), "{letters:?} {level:?}");
        assert_eq!(engine.level(), level.apply(&letters).tidied(), "{letters:?} {level:?}");
        longest = longest.max(played.moves);
    }
    assert!(longest > 250, "{longest}");
}

#[test]
fn hints_in_mid_level_follow_the_route() {
    let (engine, mut rng, mut hints) = (Engine::new(), Rng::with_seed(63), 0);
    for items in 0..20 * ITEM_MIXES {
        let level = small_level(&mut rng, items);
        let Some((route, _)) = level.route() else { continue };
        engine.load(&level);
        for (made, letter) in route.bytes().enumerate() {
            let now = engine.level();
            assert_eq!(engine.route(&now).unwrap().0, route[made..], "{made} {level:?}");
            engine.apply(&now, &[letter]);
            hints += 1;
        }
    }
    assert!(hints > 2000, "{hints}");
}

/// The oracle leaves alone a level that takes it more states than this.
const MOST_STATES: usize = 12_000;
/// Well past where the library leaves its first, plain search.
const MANY_STATES: usize = 1000;

/// Checks levels from `make` under each pair of rules, until `wanted` of each had many states.
fn check_large(seed: u64, wanted: u32, make: impl Fn(&mut Rng, u32) -> Level) {
    let (engine, mut rng, mut solvable) = (Engine::new(), Rng::with_seed(seed), 0);
    for rules in 0..4 {
        let mut large = 0;
        while large < wanted {
            let level = make(&mut rng, rules << 9);
            let Some(route) = level.route_within(MOST_STATES) else { continue };
            engine.load(&level);
            on_every_path(|path| {
                assert_eq!(engine.try_route(&level).as_ref(), Ok(&route), "{path:?} {level:?}");
            });
            assert_eq!(engine.par(), Ok(route.as_ref().map_or(NONE, |route| route.1)));
            if level.route_within(MANY_STATES).is_none() {
                if let Some(analysis) = level.analysis_within(MOST_STATES) {
                    assert_eq!(engine.analysis(&level), Ok(analysis), "{level:?}");
                }
                (large, solvable) = (large + 1, solvable + u32::from(route.is_some()));
            }
        }
    }
    assert!(solvable >= wanted, "{solvable}");
}

/// Gems where some move from the start passes, so that the level has a chance of a route.
fn with_gems(rng: &mut Rng, mix: u32) -> Level {
    let (rows, cols) = (rng.u32(8..14), rng.u32(8..14));
    let mut level = levels::with_rules(rng, rows, cols, mix);
    let costs = Level { catching: true, ..level.clone() }.costs_from_start();
    let mut passed: Vec<_> = (0..costs.len()).filter(|&index| costs[index] != NONE).collect();
    rng.shuffle(&mut passed);
    passed.iter().take(rng.usize(10..=20)).for_each(|&index| level.tiles[index] |= GEM);
    if rng.u32(..3) == 0 {
        level.goals.clear();
    }
    level
}

#[test]
fn ten_to_twenty_gems() {
    check_large(64, 8, with_gems);
}

#[test]
fn many_gems_under_every_fixed_rule() {
    check_large(65, 8, |rng, rules| {
        let mix = rng.u32(..RULE_MIXES) & rng.u32(..RULE_MIXES) & !QUERY_RULES;
        with_gems(rng, mix | rules)
    });
}

#[test]
fn many_gems_among_locks_gates_and_cracks() {
    check_large(66, 10, |rng, rules| {
        let mix = rng.u32(..RULE_MIXES) & rng.u32(..RULE_MIXES) & !QUERY_RULES;
        let (level, items) = (with_gems(rng, mix | rules), rng.u32(..ITEM_MIXES) & !1);
        levels::changing(rng, level, items, 3)
    });
}

#[test]
fn many_locks_gates_and_cracks_without_gems() {
    check_large(67, 4, |rng, rules| {
        let (mix, items) = (rng.u32(..RULE_MIXES) & 0b1000_1101, rng.u32(..ITEM_MIXES) & !1);
        let level = levels::with_rules(rng, 14, 14, mix | rules);
        levels::changing(rng, level, items, 16)
    });
}

#[test]
fn painting_a_maze() {
    check_large(68, 4, |rng, rules| {
        // What no move passes is walled up, so that every gem can be reached.
        let (rows, cols) = (rng.u32(8..13), rng.u32(8..13));
        let mut level = levels::with_rules(rng, rows, cols, rules);
        level.tiles.iter_mut().for_each(|tile| *tile = u16::from(rng.u32(..100) < 22));
        level.start = any_cell(rng, &level);
        let start = level.index(level.start);
        level.tiles[start] = 0;
        let passed = Level { catching: true, ..level.clone() }.costs_from_start();
        let tiles = passed.iter().map(|&cost| if cost == NONE { WALL } else { GEM }).collect();
        Level { tiles, goals: Vec::new(), ..level }
    });
}

#[test]
fn more_gems_and_gates_than_a_word_has_bits() {
    let engine = Engine::new();
    for (tile, catching) in [(GEM, true), (GEM | GATE, false), (CRACK, true), (STOP | GEM, false)] {
        let mut level = Level { catching, ..levels::serpent(21, 30) };
        level.tiles.iter_mut().filter(|old| **old == 0).for_each(|old| *old = tile);
        engine.load(&level);
        let route = engine.route(&level);
        assert!(route.is_some());
        assert_eq!(route, level.route(), "{tile}");
    }
}

#[test]
fn a_route_longer_than_the_board_has_cells() {
    let level = levels::there_and_back(20);
    let route = Engine::with(&level).route(&level).unwrap();
    assert!(route.0.len() > level.tiles.len());
    assert_eq!(Some(route), level.route());
}

#[test]
fn a_long_replay_sees_a_lock_that_it_opened_among_short_moves() {
    let level: maze3::Board = format!("kooS{}L.", ".".repeat(998)).parse().unwrap();
    let letters = ["rl".repeat(40), "lr".repeat(500), "llrr".into(), "rl".repeat(10), "r".into()];
    let outcome = level.play(&level.query(), letters.concat()).unwrap();
    assert_eq!((outcome.at.col, outcome.end), (1003, maze3::End::Rest));
}

#[test]
fn many_long_moves_do_not_add_up_to_a_limit() {
    let ice = ".".repeat(16_000);
    let mut level: maze3::Board = format!("o{ice}${ice}o\n").repeat(12).parse().unwrap();
    level.set_start((0, 0)).unwrap();
    let report = maze3::Solver::new().analyze(&level, &level.query(), None).unwrap();
    assert_eq!(report.cost, Some(11 * (32_002 + 1) + 16_001));
}
