//! Answers that others worked out. Each test is skipped when its data is absent.

use crate::support::capi::{Engine, int_grid, one_call};
use crate::support::oracle::*;
use crate::support::{on_every_path, outside_data};
use serde_json::{Value, from_value};

fn records(name: &str, count: usize) -> Vec<Value> {
    let Some(path) = outside_data(name) else { return Vec::new() };
    let text = std::fs::read_to_string(path).unwrap();
    let records: Vec<_> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(records.len(), count);
    records
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> u32 {
    value.as_u64().map_or(NONE, |number| number as u32)
}

fn cell(value: &Value) -> At {
    (number(&value[0]), number(&value[1]))
}

fn table(value: &Value) -> Vec<u32> {
    list(value).iter().flat_map(list).map(number).collect()
}

fn level_of(rows: Vec<Vec<u16>>, links: &[Value]) -> Level {
    let link =
        |link: &Value| (cell(link), ((number(&link[2]), number(&link[3])), link[4] != "roll"));
    let blank = Level::blank(rows.len() as u32, rows[0].len() as u32);
    Level { tiles: rows.concat(), links: links.iter().map(link).collect(), ..blank }
}

#[test]
fn the_maze_i_ii_and_iii() {
    for case in records("cases/public.jsonl", 53) {
        let mut level = level_of(from_value(case["grid"].clone()).unwrap(), &[]);
        (level.start, level.goals) = (cell(&case["ball"]), vec![cell(&case["goal"])]);
        on_every_path(|path| {
            let (route, cells) = one_call(&level, &int_grid(&level));
            let answer: Value = match number(&case["maze"]) {
                1 => (cells != NONE).into(),
                2 => cells.cast_signed().into(),
                _ => route.into(),
            };
            assert_eq!(answer, case["expected"], "{path:?} {case}");
        });
    }
}

/// A case of the independent model, and the oracle's answers, which agree with the case's.
fn modelled(case: &Value) -> (Level, Answers) {
    let level = Level {
        edge: match case["edge"].as_str().unwrap() {
            "fall" => EDGE_FALL,
            "wrap" => EDGE_WRAP,
            _ => EDGE_WALL,
        },
        start: cell(&case["start"]),
        goals: list(&case["goals"]).iter().map(cell).collect(),
        catching: case["goal_rule"] == "catch",
        counts_moves: case["cost_rule"] == "moves",
        ..level_of(from_value(case["tiles"].clone()).unwrap(), list(&case["links"]))
    };
    let answers = level.answers();
    let route = case["route"].as_str().map(|route| (route.to_owned(), number(&case["cost"])));
    assert_eq!(answers.route, route, "{case}");
    let Analysis { cost, optimal_routes, positions, soft_locks, .. } = answers.analysis;
    assert_eq!(optimal_routes, case["optimal_routes"], "{case}");
    let counts = ["cost", "positions", "soft_locks"].map(|name| number(&case[name]));
    assert_eq!([cost, positions, soft_locks], counts, "{case}");
    (level, answers)
}

#[test]
fn an_independent_model_of_boards_that_change() {
    for case in records("cases/items.jsonl", 400) {
        let (level, expected) = modelled(&case);
        if let Some((route, _)) = &expected.route {
            let after = &case["after"];
            let mut left =
                Level { start: cell(&after["at"]), keys: number(&after["keys"]), ..level.clone() };
            for change in list(&after["changed"]) {
                left.tiles[level.index(cell(change))] = number(&change[2]) as u16;
            }
            assert_eq!(level.apply(route.as_bytes()), left, "{case}");
            let engine = Engine::with(&level);
            engine.apply(&level, route.as_bytes());
            assert_eq!(engine.level(), left.tidied(), "{case}");
        }
        on_every_path(|path| {
            assert_eq!(Engine::with(&level).answers(&level), expected, "{path:?} {case}")
        });
    }
}

#[test]
fn an_independent_model_of_the_rules() {
    for case in records("cases/rules.jsonl", 400) {
        let (level, expected) = modelled(&case);
        assert_eq!(expected.from_start, table(&case["costs_from_start"]), "{case}");
        assert_eq!(expected.to_goal, table(&case["costs_to_goal"]), "{case}");
        on_every_path(|path| {
            assert_eq!(Engine::with(&level).answers(&level), expected, "{path:?} {case}")
        });
    }
}

#[test]
fn an_independent_model_of_several_balls() {
    for case in records("cases/balls.jsonl", 400) {
        let engine = Engine::new();
        engine.read(case["text"].as_str().unwrap(), &[]).unwrap();
        let level = engine.level();
        let route = case["route"].as_str().map(|route| (route.to_owned(), number(&case["cost"])));
        let expected = level.answers();
        assert_eq!(expected.route, route, "{case}");
        assert_eq!(expected.analysis.optimal_routes, case["optimal_routes"], "{case}");
        assert_eq!(expected.analysis.soft_locks > 0, case["has_soft_lock"], "{case}");
        on_every_path(|path| assert_eq!(engine.answers(&level), expected, "{path:?} {case}"));
    }
}

#[test]
fn four_hard_ricochet_robots_positions_within_the_default_limit() {
    let Some(path) = outside_data("levels/robots/hard.txt") else { return };
    let text = std::fs::read_to_string(path).unwrap();
    assert_eq!(text.lines().count(), 4);
    for (line, par) in text.lines().zip([24, 25, 20, 22]) {
        let words: Vec<_> = line.split(' ').collect();
        let spot = |word: &str| word.parse().map(|spot: u32| (spot / 16, spot % 16)).unwrap();
        let mut level = Level { catching: false, counts_moves: true, ..Level::blank(16, 16) };
        for (tile, digit) in level.tiles.iter_mut().zip(words[4].chars()) {
            // The file's bits are top, right, bottom and left.
            let sides = [0x880, 0x440, 0x110, 0x220].into_iter().enumerate();
            *tile = sides
                .map(|(bit, side)| side * (digit.to_digit(16).unwrap() as u16 >> bit & 1))
                .sum();
        }
        level.goals = vec![spot(words[2])];
        let role = |name| if name == b'A' { PLAYER } else { HELPER };
        let balls =
            (b'A'..).zip(words[3].split(',')).map(|(name, at)| (name, (spot(at), role(name))));
        let level = level.with_balls(balls.collect());
        let (route, cost) = Engine::with(&level).try_route(&level).unwrap().unwrap();
        let played = level.play(route.as_bytes());
        assert_eq!((cost, played.moves, played.end), (par, par, END_GOAL), "{line}");
    }
}

#[test]
fn pars_of_oliver_laus_glissade() {
    let with_coins = records("levels/glissade/coins.jsonl", 5);
    for case in records("levels/glissade/levels.jsonl", 20).into_iter().chain(with_coins) {
        let rows: Vec<String> = from_value(case["rows"].clone()).unwrap();
        let tile = |character| match character {
            '#' | 'T' | 'Y' => WALL,
            '$' => GEM,
            _ => 0,
        };
        let tiles = rows.iter().map(|row| row.chars().map(tile).collect());
        let mut level = Level {
            edge: EDGE_WRAP,
            counts_moves: true,
            ..level_of(tiles.collect(), list(&case["links"]))
        };
        let find = |wanted| -> Vec<At> {
            level
                .cells()
                .filter(|&(row, col)| rows[row as usize].as_bytes()[col as usize] == wanted)
                .collect()
        };
        (level.start, level.goals) = (find(b'P')[0], find(b'X'));
        let (route, par) = Engine::with(&level).try_route(&level).unwrap().unwrap();
        assert_eq!(par, case["par"], "{case}");
        let played = level.play(route.as_bytes());
        assert_eq!((played.end, played.moves), (END_GOAL, par), "{case}");
    }
}

#[test]
fn large_painting_levels_are_within_the_default_limit() {
    let mut solver = maze3::Solver::new();
    for case in records("levels/rollersplat/levels.jsonl", 30) {
        let rows: Vec<String> = from_value(case["rows"].clone()).unwrap();
        let level: maze3::Board =
            format!("{}\n\ncost-rule: moves", rows.join("\n")).parse().unwrap();
        let report = solver.analyze(&level, &level.query(), None).unwrap();
        assert_eq!(report.cost.unwrap_or(NONE), number(&case["par"]), "{case}");
    }
    if let Some(path) = outside_data("cases/paint-cells.txt") {
        let level: maze3::Board = std::fs::read_to_string(path).unwrap().parse().unwrap();
        assert_eq!(solver.par(&level), Ok(Some(223)));
    }
}
