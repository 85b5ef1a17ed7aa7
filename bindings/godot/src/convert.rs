//! Converts plain values between Godot and the library.

use crate::constants::Maze3;
use crate::failure::{Failure, Result};
use godot::prelude::*;
use maze3::{CostRule, Edge, End, Error, GameStatus, GoalRule, Heading, Portal, StepKind, Tile};

/// An enum of the library that GDScript knows as a family of `Maze3`'s constants.
pub trait Numbered: Copy + PartialEq + 'static {
    const PREFIX: &str;
    const NUMBERS: &[(i64, Self)];

    fn number(self) -> i64 {
        Self::NUMBERS.iter().find(|it| it.1 == self).map_or(Maze3::UNKNOWN, |it| it.0)
    }

    fn numbered(number: i64) -> Result<Self> {
        let found = Self::NUMBERS.iter().find(|it| it.0 == number).map(|it| it.1);
        found.ok_or_else(|| {
            Failure::parameter(format_args!("{number} is not a Maze3.{} constant", Self::PREFIX))
        })
    }
}

macro_rules! numbered {
    ($($type:ident $prefix:literal: $($constant:ident = $value:ident),*;)*) => {$(
        impl Numbered for $type {
            const PREFIX: &str = $prefix;
            const NUMBERS: &[(i64, Self)] = &[$((Maze3::$constant, Self::$value)),*];
        }
    )*};
}

numbered! {
    Edge "EDGE_": EDGE_WALL = Wall, EDGE_FALL = Fall, EDGE_WRAP = Wrap;
    Portal "PORTAL_": PORTAL_ROLL = Roll, PORTAL_STOP = Stop;
    GoalRule "GOAL_": GOAL_CATCH = Catch, GOAL_REST = Rest;
    CostRule "COST_": COST_CELLS = Cells, COST_MOVES = Moves;
    GameStatus "GAME_": GAME_PLAYING = Playing, GAME_WON = Won, GAME_LOST = Lost;
    StepKind "STEP_": STEP_ROLL = Roll, STEP_WRAP = Wrap, STEP_PORTAL = Portal;
    End "END_": END_REST = Rest, END_GOAL = Goal, END_BLOCKED = Blocked, END_FELL = Fell, END_ENDLESS = Endless;
}

pub fn tile(number: i64) -> Result<Tile> {
    let tile = u16::try_from(number).ok().and_then(Tile::from_bits);
    tile.ok_or_else(|| Failure::from(Error::BadTile).at(number))
}

pub fn count<T: TryFrom<i64>>(number: i64) -> Result<T> {
    let fault = if number < 0 { "negative" } else { "too large" };
    T::try_from(number).map_err(|_| Failure::parameter(format_args!("{number} is {fault}")))
}

/// GDScript's integers are signed.
pub fn saturated(number: u64) -> i64 {
    i64::try_from(number).unwrap_or(i64::MAX)
}

pub fn cost(cost: Option<u32>) -> i64 {
    cost.map_or(Maze3::UNREACHABLE, i64::from)
}

pub fn direction(heading: Option<Heading>) -> Vector2i {
    match heading {
        Some(Heading::Down) => Vector2i::DOWN,
        Some(Heading::Left) => Vector2i::LEFT,
        Some(Heading::Right) => Vector2i::RIGHT,
        Some(Heading::Up) => Vector2i::UP,
        None => Vector2i::ZERO,
    }
}

pub fn heading(letter: &GString) -> Result<Heading> {
    let heading = match letter.chars() {
        &[letter] => u8::try_from(letter).ok().and_then(Heading::from_letter),
        _ => None,
    };
    heading.ok_or_else(|| Failure::from(Error::BadLetter).at(format_args!("\"{letter}\"")))
}

pub fn letter(vector: Vector2i) -> Result<GString> {
    match Heading::ALL.into_iter().find(|&heading| direction(Some(heading)) == vector) {
        Some(heading) => Ok(GString::from(&[char::from(heading.letter())][..])),
        None => Err(Failure::parameter(format_args!("{vector} is not down, left, right or up"))),
    }
}

/// The value in a variant. `wanted` names its type for the error.
pub fn unpack<T: FromGodot>(value: &Variant, wanted: &str) -> Result<T> {
    value.try_to().map_err(|_| wrong_type(value, wanted))
}

pub fn wrong_type(value: &Variant, wanted: &str) -> Failure {
    let found = godot::global::type_string(value.get_type().ord().into());
    Failure::parameter(format_args!("expected {wanted}, but got {found}"))
}

/// The text of a `String` or a `StringName`.
pub fn text(value: &Variant) -> Option<String> {
    let is_text = matches!(value.get_type(), VariantType::STRING | VariantType::STRING_NAME);
    is_text.then(|| value.to_string())
}

/// The items of an array, whether or not it is typed.
pub fn points(array: &Variant) -> Result<Vec<Vector2i>> {
    match array.try_to::<Array<Vector2i>>() {
        Ok(typed) => Ok(typed.iter_shared().collect()),
        Err(_) => {
            let untyped: VarArray = unpack(array, "an Array of Vector2i")?;
            untyped.iter_shared().map(|item| unpack(&item, "a Vector2i")).collect()
        }
    }
}

/// `len` copies of `value`. A table can be a gigabyte, so running out of memory is an error.
pub fn table<T: Clone>(value: T, len: usize) -> Result<Vec<T>, Error> {
    let mut table = Vec::new();
    table.try_reserve_exact(len)?;
    table.resize(len, value);
    Ok(table)
}
