//! Where and why level text was refused.

use super::lines::Line;
use super::symbols::AMBIGUOUS;
use crate::{Cell, Error};
use std::fmt;

/// Where and why [`Board::read`](crate::Board::read) refused its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextError {
    /// Counted from 1.
    pub line: u32,
    /// Counted in characters, from 1.
    pub column: u32,
    /// The cell, for a fault in the picture.
    pub cell: Option<Cell>,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Refused(Error),
    NotUtf8,
    Empty,
    UnknownCharacter(char),
    /// An unknown character in the first line, which may be a title.
    BadFirstLine(char),
    Indented,
    EarlySetting,
    SecondLevel,
    Ragged {
        cols: usize,
        usual: usize,
        whose: &'static str,
    },
    BlankLine,
    SecondStart,
    TooManyBalls,
    ThirdPortal(char),
    LonePortal(char),
    Expected(&'static str),
    Repeated,
    Outside {
        rows: u32,
        cols: u32,
    },
}

impl TextError {
    pub(super) fn new((line, column): (usize, usize), cause: Cause) -> Self {
        let [line, column] = [line, column].map(|place| place.try_into().unwrap_or(u32::MAX));
        Self { line, column, cell: None, cause }
    }

    pub(super) fn in_picture(line: &Line, cell: Cell, cause: Cause) -> Self {
        let column = line.indent + cell.col as usize + 1;
        Self { cell: Some(cell), ..Self::new((line.number, column), cause) }
    }

    /// [`Error::BadText`], unless the level is too large or memory ran out.
    pub fn error(&self) -> Error {
        if let Cause::Refused(error) = self.cause { error } else { Error::BadText }
    }

    /// The cause, without the place.
    pub fn cause(&self) -> impl fmt::Display + use<> {
        self.cause
    }
}

impl From<Error> for TextError {
    fn from(error: Error) -> Self {
        Self::new((1, 1), Cause::Refused(error))
    }
}

impl From<TextError> for Error {
    fn from(error: TextError) -> Self {
        error.error()
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Refused(error) => error.fmt(out),
            Self::NotUtf8 => out.write_str("the text is not UTF-8; save it with that encoding"),
            Self::Empty => out.write_str("the level is empty"),
            Self::UnknownCharacter(letter) | Self::BadFirstLine(letter)
                if AMBIGUOUS.contains(&letter) =>
            {
                write!(
                    out,
                    "unknown character '{letter}': a wall is '#', a stop is a small 'o' and a pit a small 'x'"
                )
            }
            Self::BadFirstLine(character @ ' '..='~') => {
                write!(
                    out,
                    "unknown character '{character}'; if this line is a title, begin it with ';'"
                )
            }
            Self::UnknownCharacter(character @ ' '..='~') => {
                write!(out, "unknown character '{character}'")
            }
            Self::UnknownCharacter(character) | Self::BadFirstLine(character) => {
                write!(out, "unknown character U+{:04X}", u32::from(character))
            }
            Self::Indented => out
                .write_str("this row is not indented as the others are, and a space is not a cell"),
            Self::EarlySetting => out.write_str(
                "the picture must come first: put settings after it, and begin a title with ';'",
            ),
            Self::SecondLevel => {
                out.write_str("a second level begins here, but a text holds only one")
            }
            Self::Ragged { cols, usual, whose } => {
                write!(out, "a ragged row of {cols} cells, where the {whose} has {usual}")
            }
            Self::BlankLine => out.write_str(
                "a blank line inside the level: only settings such as 'edge: wrap' may follow one",
            ),
            Self::SecondStart => out.write_str("a second start"),
            Self::TooManyBalls => {
                out.write_str("a 27th ball: a level has at most 26, named A to Z")
            }
            Self::ThirdPortal(digit) => write!(out, "a third portal '{digit}'"),
            Self::LonePortal(digit) => write!(out, "portal '{digit}' has no partner"),
            Self::Expected(what) => write!(out, "expected {what}"),
            Self::Repeated => out.write_str("this has been set already"),
            Self::Outside { rows, cols } => write!(
                out,
                "the cell is outside the {rows} by {cols} level; a cell is row,col, counted from 0"
            ),
        }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for TextError {}
