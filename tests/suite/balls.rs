//! Several balls, against the oracle.

use crate::support::capi::Engine;
use crate::support::levels::{self, QUERY_RULES, RULE_MIXES, any_cell};
use crate::support::on_every_path;
use crate::support::oracle::*;
use fastrand::Rng;
use maze3::ffi::*;
use maze3::hooks::{self, Hooks, Search};

pub fn small_level(rng: &mut Rng, number: u32) -> Level {
    let (rows, cols) = (rng.u32(1..6), rng.u32(2..6));
    let mix = rng.u32(..RULE_MIXES) & (rng.u32(..RULE_MIXES) | QUERY_RULES);
    let (fixed, count) = (levels::with_rules(rng, rows, cols, mix), rng.u32(1..4));
    levels::with_balls(rng, fixed, count, number % 8).tidied()
}

/// One player among helpers, with walls and thin walls, counting moves.
fn robots(rng: &mut Rng, (rows, cols): (u32, u32), helpers: u32) -> Level {
    let mix = 1 << 10 | rng.u32(..RULE_MIXES) & 0b11_0001_0000;
    let mut level = levels::with_rules(rng, rows, cols, mix);
    let goal = any_cell(rng, &level);
    level.goals[0] = if level.is_floor(goal) { goal } else { level.goals[0] };
    levels::with_balls(rng, level, helpers, 0)
}

fn read(text: &str) -> (Engine, Level) {
    let engine = Engine::new();
    engine.read(text, &[]).unwrap();
    let level = engine.level();
    (engine, level)
}

#[test]
fn every_mix_of_rules_on_small_boards() {
    let (engine, mut rng, mut with_others) = (Engine::new(), Rng::with_seed(70), 0);
    for number in 0..1200 {
        let level = small_level(&mut rng, number);
        if level.analysis_within(600).is_none() {
            continue;
        }
        let expected = level.answers();
        engine.load(&level);
        on_every_path(|path| assert_eq!(engine.answers(&level), expected, "{path:?} {level:?}"));
        assert_eq!(engine.level(), level, "a question changed the board");
        with_others += u32::from(expected.route.is_some_and(|route| route.0.contains('B')));
    }
    assert!(with_others > 50, "{with_others}");
}

#[test]
fn play_and_apply_follow_the_rules_and_text_keeps_the_names() {
    let (engine, other, mut rng) = (Engine::new(), Engine::new(), Rng::with_seed(71));
    let (mut endings, mut gone_home) = ([0; 5], 0);
    for number in 0..3000 {
        let mut game = Game { level: small_level(&mut rng, number), ..Game::new() };
        engine.load(&game.level);
        for count in [1, 3, 1, 2] {
            let (level, letters) =
                (game.level.clone(), levels::moves(&mut rng, &game.level, count));
            if game.status == PLAYING
                && level.has_several()
                && level.play_several(&letters).is_none()
            {
                let (status, _, letter, ball) = engine.refusal(&level, &letters);
                assert_eq!((status, letters[letter - 1]), (MAZE3_ERR_NO_SUCH_BALL, ball));
                assert_eq!(level.apply(&letters[..letter - 1]).all_balls()[&ball].1, HOME);
                gone_home += 1;
                continue;
            }
            let played = game.apply(&level, &letters);
            assert_eq!(engine.apply(&level, &letters), played, "{letters:?} {level:?}");
            assert_eq!((engine.level(), engine.status()), (game.level.clone(), game.status));
            endings[played.end as usize] += 1;
            if level.has_several() {
                other.read(engine.write(), &[]).unwrap();
                assert_eq!((other.level(), other.status()), (game.level.clone(), game.status));
            }
            assert_eq!(
                (other.restore(&engine.save()), other.level()),
                (MAZE3_OK, game.level.clone())
            );
        }
    }
    assert!(endings.iter().all(|&count| count > 50) && gone_home > 10, "{endings:?} {gone_home}");
}

#[test]
fn one_player_among_helpers_has_the_oracles_route() {
    let (engine, mut rng, mut longest, mut impossible) = (Engine::new(), Rng::with_seed(72), 0, 0);
    for _ in 0..250 {
        let (size, helpers) = ((rng.u32(1..=16), rng.u32(2..=16)), rng.u32(1..3));
        let level = robots(&mut rng, size, helpers);
        let Some(route) = level.route_within(1500) else { continue };
        engine.load(&level);
        on_every_path(|path| assert_eq!(engine.route(&level), route, "{path:?} {level:?}"));
        longest = longest.max(route.as_ref().map_or(0, |route| route.1));
        impossible += u32::from(route.is_none());
    }
    assert!(longest >= 10 && impossible >= 10, "{longest} {impossible}");
}

/// These have too many states for the oracle, which has checked the plain search on smaller ones.
#[test]
fn tilts_among_walls_have_the_oracles_route() {
    let (engine, mut rng, mut long) = (Engine::new(), Rng::with_seed(79), 0);
    for number in 0..600 {
        let size = [(5, 5), (8, 8), (4, 16), (1, 64), (64, 1), (7, 9)][number as usize % 6];
        let (alone, others) = (robots(&mut rng, size, 0), rng.u32(1..6));
        let level = levels::with_balls(&mut rng, alone, others, 1 | (number / 6 % 8));
        let Some(route) = level.route_within(1000) else { continue };
        engine.load(&level);
        assert_eq!(engine.route(&level), route, "{level:?}");
        long += u32::from(route.is_some_and(|route| route.1 > 4));
    }
    assert!(long > 30, "{long}");

    let crowd = format!(
        "S.......\n{}......##\n......#G\n\nmove-rule: tilt\ncost-rule: moves",
        "H.P.#.H.\n".repeat(5)
    );
    let (mut solver, crowd) = (maze3::Solver::new(), crowd.parse().unwrap());
    assert!(solver.par(&crowd) == Ok(None) && solver.work_done() < 1000);
}

#[test]
fn both_searches_agree_on_larger_levels() {
    let (engine, mut rng, mut compared) = (Engine::new(), Rng::with_seed(73), [0; 3]);
    engine.set_limit(10_000_000, u64::MAX);
    for number in 0..300 {
        let (size, helpers) =
            [((16, 16), 2..5), ((8, 8), 4..9), ((7, 5), 9..19)][number % 3].clone();
        let helpers = rng.u32(helpers);
        let level = robots(&mut rng, size, helpers);
        engine.load(&level);
        let plain = Hooks { search: Search::General, ..Hooks::default() };
        let Ok(route) = hooks::with(plain, || engine.try_route(&level)) else { continue };
        for simd in hooks::levels() {
            let tuned = hooks::with(Hooks { level: Some(simd), ..Hooks::default() }, || {
                engine.try_route(&level)
            });
            assert!(
                tuned == Ok(route.clone()) || route.is_none() && tuned.is_err(),
                "{simd:?} {level:?}"
            );
        }
        compared[number % 3] += u32::from(route.is_some_and(|route| route.1 >= 4));
    }
    assert!(compared.iter().all(|&count| count >= 10), "{compared:?}");
}

#[test]
fn a_route_of_more_moves_than_the_bound_tells_apart() {
    // A staircase takes a move for each step, and the helper is in the way at first.
    let stairs = levels::drawn(16, 16, |row, col| col != row && col != row + 1);
    let mut level = Level { counts_moves: true, ..stairs };
    level.balls.insert(b'B', ((1, 1), HELPER));
    level.goals = vec![(14, 14)];
    level.catching = false;
    let expected = level.route();
    assert!(expected.as_ref().is_some_and(|route| route.1 > 40), "{expected:?}");
    on_every_path(|path| assert_eq!(Engine::with(&level).route(&level), expected, "{path:?}"));
}

#[test]
fn a_goal_that_is_walled_off_is_impossible_at_once() {
    let mut level = robots(&mut Rng::with_seed(74), (16, 16), 6);
    (level.tiles, level.goals) = (vec![0; 256], vec![(0, 0)]);
    level.tiles[0] = 0xf00;
    assert!(level.start != (0, 0));
    for (counts_moves, tilts) in [(true, false), (false, false), (true, true)] {
        let level = Level { counts_moves, tilts, ..level.clone() };
        let engine = Engine::with(&level);
        engine.set_limit(100_000, 1 << 20);
        assert_eq!(engine.try_route(&level), Ok(None));
    }
}

#[test]
fn each_refusal_names_its_cause_and_its_ball() {
    let two = "S.H\n.#G\n\n";
    for (settings, letters, expected) in [
        ("ball: 0,2 player", "", (MAZE3_ERR_BALLS_OVERLAP, (0, 2), 0, b'C')),
        ("ball: 0,0 helper", "", (MAZE3_ERR_BALLS_OVERLAP, (0, 0), 0, b'C')),
        ("ball: none\nball: 1,1 helper", "", (MAZE3_ERR_BALL_BLOCKED, (1, 1), 0, b'D')),
        ("tile: 0,2 pit", "", (MAZE3_ERR_BALL_BLOCKED, (0, 2), 0, b'B')),
        ("tile: 0,0 wall", "", (MAZE3_ERR_START_BLOCKED, (0, 0), 0, b'A')),
        ("tile: 1,0 gem", "", (MAZE3_ERR_BALLS_WITH_CHANGES, NOWHERE, 0, 0)),
        ("", "AdCu", (MAZE3_ERR_NO_SUCH_BALL, NOWHERE, 3, b'C')),
        ("ball: 1,2 home", "Cu", (MAZE3_ERR_NO_SUCH_BALL, NOWHERE, 1, b'C')),
        ("", "Adu", (MAZE3_ERR_NAME_NEEDED, NOWHERE, 3, 0)),
        ("", "AdB", (MAZE3_ERR_BAD_LETTER, NOWHERE, 3, 0)),
        ("", "AB", (MAZE3_ERR_BAD_LETTER, NOWHERE, 2, 0)),
        ("move-rule: tilt", "dAu", (MAZE3_ERR_BAD_LETTER, NOWHERE, 2, 0)),
    ] {
        let (engine, level) = read(&format!("{two}{settings}"));
        assert_eq!(engine.refusal(&level, letters.as_bytes()), expected, "{settings} {letters}");
    }
}

#[test]
fn a_27th_ball_is_refused() {
    let (engine, level) = read(&format!("S{}G.", "H".repeat(25)));
    assert_eq!(engine.place_ball(0, ((0, 27), HELPER)), Err(MAZE3_ERR_TOO_MANY_BALLS));
    for (text, place) in [
        (format!("S{}G", "p".repeat(26)), (1, 27)),
        (format!("S{}G.\nball: 0,27 helper", "H".repeat(25)), (2, 1)),
    ] {
        let (_, line, column, message) = engine.read(text, &[]).unwrap_err();
        assert!((line, column) == place && message.contains("27th"), "{line} {column} {message}");
    }
    assert_eq!(engine.level(), level);
    assert_eq!(engine.route(&level), None);
}

#[test]
fn text_names_the_picture_first_and_keeps_names_that_are_not_in_reading_order() {
    let (engine, level) = read("h.S\n.pG\n\nBALL = 1 0 Helper\nMove_Rule: ONE\nwin-rule: any");
    let balls = [((0, 2), PLAYER), ((0, 0), HELPER), ((1, 1), PLAYER), ((1, 0), HELPER)];
    assert_eq!(level.all_balls(), (b'A'..).zip(balls).collect());
    assert_eq!(engine.draw(&level, MAZE3_DRAW_ROUTE), "B.A\nDCG\n");
    engine.apply(&level, b"Ad");
    assert_eq!(engine.remove_ball(b'C'), MAZE3_OK);
    let settings = "goal-rule: catch\ncost-rule: cells\nmove-rule: one\nwin-rule: any\n";
    let balls = "start: 1,2 home\nball: none\nball: 1,0 helper\n";
    assert_eq!(engine.write(), format!("H..\n..G\n\n{settings}{balls}"));
}
