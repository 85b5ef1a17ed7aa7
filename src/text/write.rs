//! Writes a level as text that reads back whole.

use super::picture::Picture;
use super::symbols::{self, HELPER, PLAYER, PORTALS, START};
use crate::error::{Error, Result};
use crate::family::Family;
use crate::{Ball, Board, Cell, Edge, GameStatus, Link, Portal, Query, Role, Tile};
use std::fmt::{self, Write};

impl Board {
    /// The level as text that [`read`](Self::read) turns back into it, on any board. Every line ends in a newline.
    ///
    /// # Errors
    /// The board is not loaded, or memory ran out, where `to_string` would abort.
    pub fn write(&self) -> Result<String> {
        let shown = self.balls().find(|it| it.name == Ball::FIRST && it.role != Role::Home);
        let start = shown.map_or(Cell::NOWHERE, |ball| ball.at);
        let mut picture = Picture::new(self, &Query { start, ..self.query() })?;
        let last_shown = show_balls(self, &mut picture);
        let mut pairs = PORTALS.iter();
        for Link { from, to, portal } in self.links().filter(|link| link.from < link.to) {
            let back = Link { from: to, to: from, portal: Portal::Roll };
            if portal == Portal::Roll
                && self.link_from(to) == Some(back)
                && !(picture.has_role(from) || picture.has_role(to))
                && let Some(&digit) = pairs.next()
            {
                (*picture.at(from), *picture.at(to)) = (digit, digit);
            }
        }
        let mut settings = Text::default();
        let mut text = Text::default();
        write_settings(self, &mut picture, &mut settings)
            .and_then(|()| write_balls(self, last_shown, &mut settings))
            .and_then(|()| write!(text, "{}\n{}", picture.as_str(), settings.0))
            .map_err(|_| Error::OutOfMemory)?;
        Ok(text.0)
    }
}

/// Its [text](Board::write), which is empty until it is loaded.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.write() {
            Ok(text) => out.write_str(&text),
            Err(Error::EmptyGrid) => Ok(()),
            Err(_) => Err(fmt::Error),
        }
    }
}

/// Shows the balls after `A` for as long as reading order gives them their names, and returns the
/// name of the last.
fn show_balls(board: &Board, picture: &mut Picture) -> u8 {
    let (mut name, mut last) = (Ball::FIRST, None);
    for ball in board.balls().filter(|ball| ball.name != Ball::FIRST) {
        let is_in_order = ball.name == name + 1 && Some(ball.at) > last;
        if !is_in_order || ball.role == Role::Home || picture.has_role(ball.at) {
            break;
        }
        *picture.at(ball.at) = if ball.role == Role::Player { PLAYER } else { HELPER };
        (name, last) = (ball.name, Some(ball.at));
    }
    name
}

/// States the balls that the picture does not show. `name` is that of the last that it does.
fn write_balls(board: &Board, mut name: u8, out: &mut Text) -> fmt::Result {
    for ball in board.balls() {
        if (ball.name, ball.role) == (Ball::FIRST, Role::Home) {
            writeln!(out, "start: {} home", Place(ball.at))?;
        } else if ball.name > name {
            (name + 1..ball.name).try_for_each(|_| writeln!(out, "ball: none"))?;
            writeln!(out, "ball: {} {}", Place(ball.at), ball.role.word())?;
            name = ball.name;
        }
    }
    Ok(())
}

/// States all else that the picture does not show.
fn write_settings(board: &Board, picture: &mut Picture, out: &mut Text) -> fmt::Result {
    let query = board.query();
    if board.edge() != Edge::Wall {
        writeln!(out, "edge: {}", board.edge().word())?;
    }
    // A rule that went unsaid would be that of the game that reads the text.
    writeln!(out, "goal-rule: {}\ncost-rule: {}", query.goal_rule.word(), query.cost_rule.word())?;
    if board.has_several_balls() {
        let (moving, winning) = (board.move_rule().word(), board.win_rule().word());
        writeln!(out, "move-rule: {moving}\nwin-rule: {winning}")?;
    }
    if board.game_status() != GameStatus::Playing {
        writeln!(out, "status: {}", board.game_status().word())?;
    }
    if board.keys() > 0 {
        writeln!(out, "keys: {}", board.keys())?;
    }
    for &goal in query.goals.iter().filter(|&&goal| *picture.at(goal) == START) {
        writeln!(out, "goal: {}", Place(goal))?;
    }
    for cell in board.extent().each_cell() {
        let tile = board.tile(cell).public();
        let (character, nearest) = symbols::nearest(tile);
        if tile != if *picture.at(cell) == character { nearest } else { Tile::ICE } {
            writeln!(out, "tile: {} {tile}", Place(cell))?;
        }
    }
    for link in board.links().filter(|link| !PORTALS.contains(picture.at(link.from))) {
        writeln!(out, "link: {} {} {}", Place(link.from), Place(link.to), link.portal.word())?;
    }
    let mut closed = board.extent().each_cell().filter(|&cell| board.tile(cell).is_closed());
    if let Some(first) = closed.next() {
        write!(out, "closed: {}", Place(first))?;
        closed.try_for_each(|cell| write!(out, " {}", Place(cell)))?;
        writeln!(out)?;
    }
    Ok(())
}

struct Place(Cell);

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.0.row, self.0.col)
    }
}

/// A string that fails to grow where `String` would abort.
#[derive(Default)]
struct Text(String);

impl Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.try_reserve(text.len()).map_err(|_| fmt::Error)?;
        self.0.push_str(text);
        Ok(())
    }
}
