//! Analysis in parts and without listing every state, and what is out of reach.

use crate::support::engine::Engine;
use crate::support::levels::{self, ITEM_MIXES, QUERY_RULES, RULE_MIXES};
use crate::support::on_every_path;
use crate::support::oracle::*;
use fastrand::Rng;
use maze3::hooks::{self, Hooks, Search};
use maze3::{Board, Cell, Limit, Parts, Solver};

fn with_rules(rng: &mut Rng, sides: std::ops::Range<u32>) -> Level {
    let (rows, cols) = (rng.u32(sides.clone()), rng.u32(sides));
    let mix = rng.u32(..RULE_MIXES) & (rng.u32(..RULE_MIXES) & rng.u32(..RULE_MIXES) | QUERY_RULES);
    levels::with_rules(rng, rows, cols, mix)
}

/// Gems on cells that the ball can pass, so that it is their order that decides.
fn with_gems(rng: &mut Rng, sides: std::ops::Range<u32>, most: usize) -> Level {
    let mut level = with_rules(rng, sides);
    let costs = Level { catching: true, ..level.clone() }.costs_from_start();
    let mut cells: Vec<_> =
        (0..costs.len()).filter(|&cell| ![0, NONE].contains(&costs[cell])).collect();
    rng.shuffle(&mut cells);
    cells.truncate(rng.usize(1..=most));
    cells.iter().for_each(|&cell| level.tiles[cell] |= GEM);
    if !cells.is_empty() && rng.bool() {
        level.goals.clear();
    }
    level
}

#[test]
fn gems_alone_give_what_every_state_gives() {
    let (engine, mut rng, mut trapping) = (Engine::new(), Rng::with_seed(90), 0);
    for _ in 0..2500 {
        let level = with_gems(&mut rng, 3..9, 12);
        let Some(expected) = level.analysis_within(1500) else { continue };
        engine.load(&level);
        for search in [Search::Walls, Search::Planes] {
            hooks::with(Hooks { search, ..Hooks::default() }, || {
                assert_eq!(engine.analysis(&level).as_ref(), Ok(&expected), "{search:?} {level:?}");
                assert_eq!(
                    engine.analysis_of(&level, 2),
                    Ok(expected.only(2)),
                    "{search:?} {level:?}"
                );
            });
        }
        trapping += u32::from(expected.cost != NONE && expected.soft_locks > 0);
    }
    assert!(trapping > 150, "{trapping}");
}

#[test]
fn each_set_of_parts_gives_those_alone() {
    let (engine, mut rng, mut decisions) = (Engine::new(), Rng::with_seed(91), 0);
    for number in 0..900 {
        let plain = with_rules(&mut rng, 2..7);
        let level = match number % 3 {
            0 => plain,
            1 => levels::changing(&mut rng, plain, number % ITEM_MIXES, 3),
            _ => crate::balls::small_level(&mut rng, number / 3),
        };
        let Some(expected) = level.analysis_within(600) else { continue };
        let parts = rng.u32(..16);
        engine.load(&level);
        on_every_path(|path| {
            assert_eq!(
                engine.analysis_of(&level, parts),
                Ok(expected.only(parts)),
                "{parts} {path:?} {level:?}"
            );
        });
        decisions += expected.decisions;
    }
    assert!(decisions > 300, "{decisions}");
}

#[test]
fn a_decision_needs_a_worse_move_that_does_not_go_back() {
    for (text, decisions) in
        [("S..G", 0), (".S.G", 1), ("S..\n##.\nG..", 0), ("S..\n.#.\n#.G", 1), ("S.\n.G", 0)]
    {
        let level: Board = text.parse().unwrap();
        assert_eq!(
            Solver::new().analyze(&level, &level.query(), None).unwrap().decisions,
            decisions,
            "{text}"
        );
    }
}

#[test]
fn the_best_routes_of_several_balls_are_counted_without_their_other_states() {
    let level: Board =
        "S..#....\n....H...\n.#....#.\n...H....\n......H.\n.H..#...\n#....G..\n...#...."
            .parse()
            .unwrap();
    let mut solver = Solver::new();
    solver.set_limit(Limit { work: 3_000_000, ..Limit::DEFAULT });
    let report = solver.analyze_parts(&level, &level.query(), Parts::ROUTES, None).unwrap();
    assert!(report.optimal_routes > 0 && report.cost == solver.par(&level).unwrap());
    assert_eq!(solver.analyze(&level, &level.query(), None), Err(maze3::Error::LimitReached));
}

#[test]
fn what_is_out_of_reach_is_never_reached() {
    let (engine, mut rng, mut found) = (Engine::new(), Rng::with_seed(92), 0);
    for items in 0..40 * ITEM_MIXES {
        let plain = with_rules(&mut rng, 1..8);
        let level = if items % 5 == 0 {
            plain
        } else {
            levels::changing(&mut rng, plain, items % ITEM_MIXES, 3)
        };
        engine.load(&level);
        let (listed, (gems, goals)) = (engine.out_of_reach(&level), level.never_reached());
        assert!(
            listed.is_sorted() && listed.iter().all(|it| gems.contains(it) || goals.contains(it)),
            "{listed:?} {level:?}"
        );
        let has = |bits: fn(u16) -> bool| level.tiles.iter().any(|&tile| bits(tile));
        let is_won = level.route().is_some_and(|route| route.1 == 0);
        if !level.changes() && !is_won {
            assert!(goals.iter().all(|it| listed.contains(it)), "{listed:?} {level:?}");
        } else if !level.goals.is_empty()
            && !has(|tile| [LOCK, GATE, CRACK].contains(&(tile & 0xf)))
        {
            assert!(gems.iter().all(|it| listed.contains(it)), "{listed:?} {level:?}");
        }
        found += listed.len();
    }
    assert!(found > 1000, "{found}");
}

#[test]
fn a_lock_needs_a_key_within_reach_and_a_goal_a_way_for_some_player() {
    let out_of_reach = |text: &str| {
        let level: Board = text.parse().unwrap();
        Solver::new().out_of_reach(&level, &level.query()).unwrap().to_vec()
    };
    assert_eq!(out_of_reach("S.L$kG"), [Cell::new(0, 3), Cell::new(0, 5)]);
    assert_eq!(out_of_reach("kS.L$G"), []);
    assert_eq!(out_of_reach("SH#G"), [Cell::new(0, 3)]);
    assert_eq!(out_of_reach("SH.G"), []);
}
