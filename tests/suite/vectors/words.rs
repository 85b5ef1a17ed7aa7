//! Answers, as the vectors spell them.

use crate::support::oracle::*;
use std::fmt::Display;

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| format!(" {item}")).collect()
}

pub fn letters(bytes: &[u8]) -> String {
    if bytes.is_empty() { "-".into() } else { String::from_utf8_lossy(bytes).replace('\0', "-") }
}

fn costs(costs: &[u32]) -> String {
    list(costs.iter().map(|cost| cost.cast_signed()))
}

fn steps(steps: &[Step]) -> String {
    let step = |&((row, col), heading, how, events, ball): &Step| {
        format!("{row} {col} {} {how} {events} {}", heading as char, char::from(b'A' + ball))
    };
    format!("{}{}", steps.len(), list(steps.iter().map(step)))
}

pub fn route(route: Option<(String, u32)>) -> String {
    route.map_or("-1 -".into(), |(route, cost)| format!("{cost} {}", letters(route.as_bytes())))
}

pub fn from_start(table: &[u32]) -> String {
    costs(table)[1..].into()
}

pub fn to_goal((table, hints): (Vec<u32>, Vec<u8>)) -> String {
    letters(&hints) + &costs(&table)
}

pub fn analyze(analysis: Analysis) -> String {
    let Analysis { cost, optimal_routes, positions, soft_locks, decisions, marks } = analysis;
    let marks: String = marks.iter().map(u8::to_string).collect();
    format!("{} {optimal_routes} {positions} {soft_locks} {decisions} {marks}", cost.cast_signed())
}

pub fn cells(cells: &[At]) -> String {
    cells.iter().fold(cells.len().to_string(), |words, (row, col)| format!("{words} {row} {col}"))
}

pub fn play(played: &Played) -> String {
    let Played { at: (row, col), moves, cells, end, heading, events, ball, .. } = *played;
    format!(
        "{row} {col} {moves} {cells} {end} {} {events} {}",
        letters(&[heading]),
        char::from(b'A' + ball)
    )
}

pub fn trail(played: &Played) -> String {
    steps(&played.trail)
}

pub fn lap((trail, loop_start): Lap) -> String {
    format!("{loop_start} {}", steps(&trail))
}

pub fn rule_numbers(level: &Level) -> [u32; 2] {
    [31 - u32::from(level.catching), 40 + u32::from(level.counts_moves)]
}

pub fn state(level: &Level, status: u32) -> String {
    let numbers = [level.edge, level.start.0, level.start.1, level.keys, level.gems()];
    format!("{status}{}{}{}", list(rule_numbers(level)), list(numbers), list(&level.tiles))
}

pub fn ball_rule_numbers(level: &Level) -> [u32; 2] {
    [50 + u32::from(level.tilts), 60 + u32::from(level.any_wins)]
}

pub fn balls(level: &Level) -> String {
    let ball = |(name, ((row, col), role))| format!("{} {row} {col} {role}", char::from(name));
    list(ball_rule_numbers(level))[1..].to_owned() + &list(level.all_balls().into_iter().map(ball))
}
