//! Reads the lines after a level's picture, such as `edge: wrap` and `tile: 0,2 stop gem`.

use super::error::{Cause, TextError};
use super::lines::Line;
use super::symbols::kinds;
use crate::family::Family;
use crate::memory::TryGrow;
use crate::{Ball, Board, Cell, Error, Flags, GameStatus, Portal, Role, Tile};
use rustc_hash::FxHashSet;
use std::str::FromStr;

type Result<T> = std::result::Result<T, TextError>;

const NAMES: [&str; 14] = [
    "edge",
    "goal-rule",
    "cost-rule",
    "move-rule",
    "win-rule",
    "ball",
    "keys",
    "start",
    "goal",
    "tile",
    "link",
    "status",
    "closed",
    "closed-goals",
];
const ANY_NAME: &str = "edge, goal-rule, cost-rule, move-rule, win-rule, keys, start, ball, goal, tile, link, status or closed, and then a colon";

/// Whether a line has a word and then a colon or an equals sign. A few gates in a row of cells do
/// not count: before an equals sign, the word must be a setting's.
pub(super) fn is_setting(line: &str) -> bool {
    line.split_once([':', '=']).is_some_and(|(name, _)| {
        let is_word = name.chars().all(|it| it.is_ascii_alphabetic() || "-_ \t".contains(it));
        name_of(name).is_some() || is_word && name.len() > 2 && line[name.len()..].starts_with(':')
    })
}

fn name_of(typed: &str) -> Option<&'static str> {
    NAMES.into_iter().find(|name| spells(typed.trim(), name))
}

/// Letter case does not matter, and an underscore or a space may stand for a hyphen.
fn spells(typed: &str, word: &str) -> bool {
    let plain = |byte: u8| if b"_ ".contains(&byte) { b'-' } else { byte.to_ascii_lowercase() };
    typed.bytes().map(plain).eq(word.bytes())
}

pub(super) struct Settings<'a> {
    board: &'a mut Board,
    /// These wait for the end, so that the order of the settings does not matter.
    goals: Vec<Cell>,
    closed: Vec<Cell>,
    closes_goals: bool,
    status: GameStatus,
    /// The name of the last ball so far.
    ball: u8,
    /// A setting that is given twice would be half ignored, so it is refused.
    given: FxHashSet<(&'static str, Option<Cell>)>,
}

impl<'a> Settings<'a> {
    /// `goals` are those of the picture.
    pub fn new(board: &'a mut Board, goals: Vec<Cell>) -> Self {
        let (closed, closes_goals, status, given) = Default::default();
        let ball = board.balls().last().map_or(Ball::FIRST, |ball| ball.name);
        Self { board, goals, closed, closes_goals, status, ball, given }
    }

    pub fn read(&mut self, line: Line) -> Result<()> {
        let fault = |col: usize, cause| TextError::new((line.number, line.indent + col + 1), cause);
        let is_stray =
            |&(_, it): &(usize, char)| !it.is_ascii_graphic() && !Words::GAPS.contains(&it);
        if let Some((col, character)) = line.text.chars().enumerate().find(is_stray) {
            return Err(fault(col, Cause::UnknownCharacter(character)));
        }
        let (name, rest) = line.text.split_once([':', '=']).unwrap_or_default();
        let (board, name) = (&mut *self.board, name_of(name).unwrap_or_default());
        let (mut words, mut subject) = (Words { line, rest }, None);
        match name {
            "edge" => board.set_edge(words.choice()?)?,
            "goal-rule" => board.set_goal_rule(words.choice()?),
            "cost-rule" => board.set_cost_rule(words.choice()?),
            "move-rule" => board.set_move_rule(words.choice()?),
            "win-rule" => board.set_win_rule(words.choice()?),
            "keys" => board.set_keys(words.number("a count of keys")?)?,
            "start" if board.start().is_some() => return Err(fault(0, Cause::SecondStart)),
            "start" => {
                let at = words.cell(board)?;
                let role = if words.skip("home") { Role::Home } else { Role::Player };
                board.set_ball(Ball { name: Ball::FIRST, at, role })?;
            }
            "ball" if self.ball == b'Z' => return Err(fault(0, Cause::TooManyBalls)),
            "ball" => {
                self.ball += 1;
                if !words.skip("none") {
                    let (at, role) = (words.cell(board)?, words.role()?);
                    board.set_ball(Ball { name: self.ball, at, role })?;
                }
            }
            "goal" => self.goals.try_push(*subject.insert(words.cell(board)?))?,
            "tile" => {
                let cell = *subject.insert(words.cell(board)?);
                board.set(cell, words.tile(board.get(cell)?)?)?;
            }
            "link" => {
                let (from, to) = (*subject.insert(words.cell(board)?), words.cell(board)?);
                let portal = if words.are_done() { Portal::Roll } else { words.choice()? };
                board.link(from, to, portal)?;
            }
            "status" => self.status = words.choice()?,
            "closed" => {
                while !words.are_done() {
                    self.closed.try_push(words.cell(board)?)?;
                }
            }
            "closed-goals" => {
                self.closes_goals = words.next("yes or no", |word| {
                    ["no", "yes"].iter().position(|it| spells(word, it))
                })? == 1
            }
            _ => return Err(fault(0, Cause::Expected(ANY_NAME))),
        }
        if !words.are_done() {
            return Err(words.fault(Cause::Expected("the end of the line")));
        }
        self.given.try_reserve(1).map_err(Error::from)?;
        // Two balls on one cell can be saved, as a start on a wall can. Questions refuse both.
        let is_new = name == "ball" || self.given.insert((name, subject));
        if is_new { Ok(()) } else { Err(fault(0, Cause::Repeated)) }
    }

    pub fn finish(self) -> Result<()> {
        let board = self.board;
        board.set_goals(&self.goals)?;
        // Version 2 said only that play had closed some goal, of the level or of a query.
        let is_own = self.goals.iter().any(|&goal| board.check_goal(goal).is_err());
        let any_cell = board.extent().each_cell().take_while(|_| !is_own);
        let unlisted = self.goals.into_iter().chain(any_cell).take_while(|_| self.closes_goals);
        for cell in self.closed.into_iter().chain(unlisted) {
            board.set(cell, board.get(cell)?.closed())?;
        }
        board.set_status(self.status);
        Ok(())
    }
}

/// The part of a line that is still to be read. Spaces and commas part its words.
#[derive(Clone, Copy)]
struct Words<'a> {
    line: Line<'a>,
    rest: &'a str,
}

impl Words<'_> {
    const GAPS: [char; 3] = [' ', '\t', ','];

    fn unread(&self) -> &str {
        self.rest.trim_start_matches(Self::GAPS)
    }

    fn are_done(&self) -> bool {
        self.unread().is_empty()
    }

    /// An error at the next word.
    fn fault(&self, cause: Cause) -> TextError {
        let read = self.line.text.len() - self.unread().len();
        TextError::new((self.line.number, self.line.indent + read + 1), cause)
    }

    fn next<T>(&mut self, what: &'static str, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
        let unread = self.rest.trim_start_matches(Self::GAPS);
        let (word, rest) = unread.split_at(unread.find(Self::GAPS).unwrap_or(unread.len()));
        let value = parse(word).ok_or_else(|| self.fault(Cause::Expected(what)))?;
        self.rest = rest;
        Ok(value)
    }

    fn choice<T: Family>(&mut self) -> Result<T> {
        self.next(T::LIST, |word| T::MEMBERS.iter().find(|it| spells(word, it.2)).map(|it| it.0))
    }

    /// Reads the next word if it is this one.
    fn skip(&mut self, word: &str) -> bool {
        self.next("", |typed| spells(typed, word).then_some(())).is_ok()
    }

    fn role(&mut self) -> Result<Role> {
        let roles = [Role::Player, Role::Helper, Role::Home];
        self.next("player, helper or home", |word| {
            roles.into_iter().find(|role| spells(word, role.word()))
        })
    }

    fn number(&mut self, what: &'static str) -> Result<u32> {
        self.next(what, |word| word.parse().ok())
    }

    fn cell(&mut self, board: &Board) -> Result<Cell> {
        const WHAT: &str = "a cell as row,col, counted from 0";
        let (before, size) = (*self, board.extent());
        let cell = Cell::new(self.number(WHAT)?, self.number(WHAT)?);
        let outside = Cause::Outside { rows: size.rows, cols: size.cols };
        if size.contains(cell) { Ok(cell) } else { Err(before.fault(outside)) }
    }

    /// With no kind among the words, the flags are added to `present`.
    fn tile(&mut self, present: Tile) -> Result<Tile> {
        const FIRST: &str =
            "a kind of tile or a flag, such as stop, arrow-down, gem or no-exit-top";
        let (mut kind, mut flags) = (None, Flags::default());
        loop {
            let what = if kind.is_none() { FIRST } else { "a flag, such as gem or no-exit-top" };
            (kind, flags) =
                self.next(what, |word| match Flags::NAMED.iter().find(|it| spells(word, it.1)) {
                    Some(&(flag, _)) => Some((kind, flags | flag)),
                    None if kind.is_some() => None,
                    None => kinds()
                        .find(|(_, it)| spells(word, it.name))
                        .map(|(it, _)| (Some(it), flags)),
                })?;
            if self.are_done() {
                return Ok(kind.unwrap_or(present) | flags);
            }
        }
    }
}

/// Reads a tile's words, such as `arrow-down gem`, in any order. With no kind, it is ice.
impl FromStr for Tile {
    type Err = Error;

    fn from_str(line: &str) -> std::result::Result<Self, Error> {
        let mut words = Words { line: Line { text: line, number: 1, indent: 0 }, rest: line };
        if words.are_done() {
            Ok(Self::ICE)
        } else {
            words.tile(Self::ICE).map_err(|_| Error::BadTile)
        }
    }
}
