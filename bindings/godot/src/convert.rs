//! Converts plain values between Godot and the library.

use crate::constants::Maze3;
use crate::failure::{Failure, Result};
use godot::prelude::*;
use maze3::{Error, Family, Heading, Tile};

/// The rule with this number, which is one of the constants with this prefix.
pub fn rule<T: Family>(prefix: &str, number: i64) -> Result<T> {
    let rule = u32::try_from(number).ok().and_then(|number| T::from_number(number).ok());
    rule.ok_or_else(|| {
        Failure::parameter(format_args!("{number} is not a Maze3.{prefix} constant"))
    })
}

pub fn number(value: impl Family) -> i64 {
    value.number().into()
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

/// The one byte of a letter or a ball's name. Any other text gives a byte that the library refuses.
pub fn byte(text: &GString) -> u8 {
    if let &[one] = text.chars() { one.try_into().unwrap_or(u8::MAX) } else { u8::MAX }
}

pub fn name(name: u8) -> GString {
    GString::from(&[char::from(name)][..])
}

pub fn heading(letter: &GString) -> Result<Heading> {
    let heading = Heading::from_letter(byte(letter));
    heading.ok_or_else(|| Failure::from(Error::BadLetter).at(format_args!("\"{letter}\"")))
}

pub fn letter(vector: Vector2i) -> Result<GString> {
    match Heading::ALL.into_iter().find(|&heading| direction(Some(heading)) == vector) {
        Some(heading) => Ok(name(heading.letter())),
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
