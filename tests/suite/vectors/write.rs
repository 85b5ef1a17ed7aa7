//! Picks the steps of the vectors' script.

use super::script::Script;
use super::words;
use super::words::{list, rule_numbers};
use crate::support::levels::{self, ITEM_MIXES, RULE_MIXES};
use crate::support::oracle::*;
use fastrand::Rng;

pub fn file() -> String {
    let (mut script, mut rng) = (Script::new(), Rng::with_seed(50));
    games_that_end(&mut script);
    rules_that_last(&mut script);
    refusals(&mut script);
    let mixes = [0; 110].into_iter().chain((0..ITEM_MIXES).cycle().take(230));
    for (number, items) in (0..).zip(mixes) {
        let level = pick(&mut rng, number, items);
        any_level(&mut script, &mut rng, &level);
    }
    several_balls(&mut script, &mut rng);
    // Three statuses, five endings, three kinds of step, five events or none, and three laps.
    assert_eq!(script.covered.len(), 3 + 5 + 3 + 6 + 3, "{:?}", script.covered);
    include_str!("head.txt").replace('\r', "") + &script.lines.join("\n") + "\n"
}

/// A game that is won or lost stays so, in every kind of copy, until play begins again.
fn games_that_end(script: &mut Script) {
    for (rows, edge) in [
        (&["S..", "#.G"][..], Some(EDGE_FALL)),
        (&["S.x", "#.G"], None),
        (&["S.$"], None),
        (&["S.G", "..."], None),
    ] {
        for way in ["clone", "save", "reread"] {
            script.step("new");
            script.read(rows, edge, None);
            script.apply(b"r");
            [way, "new", "copy"].into_iter().for_each(|verb| script.step(verb));
            script.ask();
            script.apply(b"d");
            script.set((0, 0), STOP);
            script.look();
            script.set((0, 1), GEM);
            script.look();
            script.set_start((0, 0));
            script.look();
        }
    }
    // Play closes a goal: one for good, and one that can still catch the ball.
    for rows in [["S=.", "..."], ["S%$", "..."]] {
        script.step("new");
        script.read(&rows, None, None);
        script.set_goals(&[(0, 1)]);
        script.set((0, 2), GEM);
        script.apply(b"r");
        ["reread", "swap"].into_iter().for_each(|verb| script.step(verb));
        script.ask();
        script.apply(b"l");
        script.ask();
    }
}

/// Only setting a rule changes the game's rules, and only a clone carries them.
fn rules_that_last(script: &mut Script) {
    let read = |script: &mut Script| {
        script.read(&["S.G.."], None, None);
        script.look();
    };
    for steps in
        [&["copy"][..], &["swap"], &["clone", "swap"], &["save", "swap"], &["reread", "swap"]]
    {
        script.step("new");
        script.set_rules(false, false);
        script.read(&["S.G.."], None, Some(true));
        script.generate([5, 6, 4, 1, 0, 0, 50, 60, 3, 0, 0], &[]);
        steps.iter().for_each(|verb| script.step(verb));
        script.look();
        read(script);
    }
    script.step("new");
    read(script);
    script.step("swap");
    script.set_rules(false, true);
    ["swap", "reread", "swap"].into_iter().for_each(|verb| script.step(verb));
    script.look();

    for pieces in [[(STOP, 2), (GEM, 2)], [(GEM, 2), (STOP, 2)]] {
        script.generate([7, 7, 8, 2, 0, 0, 50, 60, 19, 5, 3], &pieces);
        script.step("copy");
        script.look();
    }
    script.step("new");
    script.read(&["S..G", "#.##", "#.##"], None, None);
    script.set((0, 1), STOP);
    script.set((1, 1), 4);
    script.answer("draw", "So*G~#v##~#.##");
    for parts in [1, 2, 12] {
        let analysis = script.board.level.analysis().only(parts);
        script.answer(&format!("analyze {parts}"), words::analyze(analysis));
    }
    for rows in [["S.$G", "####", "#.#G"], ["S.$.", "#.#.", "#$#$"]] {
        script.read(&rows, None, None);
        let (gems, goals) = script.board.level.never_reached();
        script.answer("out_of_reach", words::cells(&[gems, goals].concat()));
    }
}

/// Levels with one fault each.
fn refusals(script: &mut Script) {
    for (tiles, goals, status) in [
        ([WALL, 0, 0], vec![(0, 2)], -7),
        ([PIT, 0, 0], vec![(0, 2)], -7),
        ([LOCK, 0, 0], vec![(0, 2)], -7),
        ([0, 0, WALL], vec![(0, 2)], -9),
        ([0, GEM, PIT], vec![(0, 1), (0, 2)], -9),
        ([0, 0, 0], vec![], -10),
        ([0, KEY, LOCK], vec![], -10),
    ] {
        script.load(&Level { tiles: tiles.into(), goals, keys: 1, ..Level::blank(1, 3) });
        script.answer("route", format!("error {status}"));
        script.answer("analyze", format!("error {status}"));
    }
}

fn several_balls(script: &mut Script, rng: &mut Rng) {
    for mix in (0..8).cycle().take(48) {
        let tries = (0..12).map(|_| {
            let (rows, cols, count) = (rng.u32(2..5), rng.u32(3..5), rng.u32(1..3));
            let rules = rng.u32(..RULE_MIXES) & (rng.u32(..RULE_MIXES) | levels::QUERY_RULES);
            let level = levels::with_rules(rng, rows, cols, rules);
            levels::with_balls(rng, level, count, mix)
        });
        let level = tries.max_by_key(|level| level.route().map(|route| route.0.len())).unwrap();
        script.lines.push(String::new());
        script.set_rules(level.catching, level.counts_moves);
        script.set_ball_rules(level.tilts, level.any_wins);
        script.load(&level);
        script.ask();
        let (wander, best) = (levels::moves(rng, &level, 1), level.route().unwrap_or_default().0);
        script.play(&wander);
        script.play(best.as_bytes());
        let all_but_last = best.len().saturating_sub(wander.len());
        script.apply(
            [&wander, &best.as_bytes()[..all_but_last], best.as_bytes()][rng.u32(..3) as usize],
        );
        script.step(["clone", "save", "reread"][rng.u32(..3) as usize]);
        script.step(if rng.bool() { "swap" } else { "copy" });
        script.ask();
    }

    script.step("new");
    script.read(&["S...", ".#.G"], None, None);
    script.set_ball(b'C', Some(((0, 3), HELPER)));
    script.set_ball(b'B', Some(((1, 3), HOME)));
    script.look();
    script.answer("draw", "A*dC~.#rG");
    for (question, status) in [("play r", -31), ("apply Du", -28), ("play Bu", -28), ("lap r", -18)]
    {
        script.answer(question, format!("error {status}"));
    }
    script.answer("add_ball 2 0 4", "error -11");
    for (at, status) in [((0, 3), -30), ((1, 1), -29)] {
        script.set_ball(b'D', Some((at, PLAYER)));
        script.answer("route", format!("error {status}"));
    }
    script.set_ball(b'D', None);
    script.set_ball(b'B', None);
    script.look();
    script.set((0, 1), GEM);
    script.answer("route", "error -32");
    for request in [[5, 5, 5, 1, 0, 2, 50, 60, 3, 0, 0], [5, 5, 4, 2, 1, 1, 51, 61, 3, 0, 1]] {
        script.generate(request, &[]);
        script.step("copy");
        script.look();
    }
}

fn any_level(script: &mut Script, rng: &mut Rng, level: &Level) {
    script.lines.push(String::new());
    script.set_rules(level.catching, level.counts_moves);
    script.load(level);
    script.ask();
    let count = rng.u32(..5) as usize;
    let wander = levels::letters(rng, count);
    let best = level.route().map_or(b"rd".to_vec(), |route| route.0.into_bytes());
    script.play(&wander);
    script.play(&best);
    let endless = b"dlru".iter().filter(|&&letter| level.play(&[letter]).end == END_ENDLESS);
    if let Some(&letter) = endless.chain(best.first()).next() {
        script.lap(letter);
    }

    script.apply([&wander, &best[..best.len().div_ceil(2)], &best][rng.u32(..3) as usize]);
    script.step(["clone", "save", "reread"][rng.u32(..3) as usize]);
    script.step(if rng.bool() { "swap" } else { "copy" });
    script.look();
    let (own, at) = (script.board.level.clone(), levels::any_cell(rng, level));
    let (question, numbers, query) = match rng.u32(..3) {
        0 => ("route_from", [at.0, at.1], Level { start: at, ..own }),
        1 => ("route_to", [at.0, at.1], Level { goals: vec![at], ..own }),
        _ => {
            let query = Level { catching: rng.bool(), counts_moves: rng.bool(), ..own };
            ("route_by", rule_numbers(&query), query)
        }
    };
    script.route(&format!("{question}{}", list(numbers)), &query);
}

/// Of a few levels with these rules, the one with the longest route.
fn pick(rng: &mut Rng, number: u32, items: u32) -> Level {
    let mix = rng.u32(..RULE_MIXES) & (rng.u32(..RULE_MIXES) | levels::QUERY_RULES);
    let tries = (0..if number.is_multiple_of(5) { 1 } else { 12 }).map(|_| {
        let (rows, cols) = (rng.u32(1..7), rng.u32(1..8));
        let level = levels::with_rules(rng, rows, cols, mix);
        levels::changing(rng, level, items, 3)
    });
    tries.max_by_key(|level| level.route().map(|route| route.0.len())).unwrap()
}
