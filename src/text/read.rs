//! Reads level text: finds the picture among its lines, checks it and loads it.

use super::error::{Cause, TextError};
use super::lines::{Line, end_of, lines};
use super::settings::{Settings, is_setting};
use super::symbols::{Legend, PORTALS, Symbol};
use crate::board::Size;
use crate::memory::TryGrow;
use crate::{Board, Cell, Error, Portal, Role, Tile};
use std::str::FromStr;

type Result<T> = std::result::Result<T, TextError>;

impl Board {
    /// Loads a level from UTF-8 text, in which `extra` characters join or replace the usual ones.
    /// A rule that the text does not state is the one last given to [`set_rules`](Self::set_rules).
    ///
    /// ```
    /// use maze3::{Board, Symbol, Tile};
    /// let mut level = Board::new();
    /// level.read("@.0\n..G\n\nedge: wrap", &[Symbol::start('@'), Symbol::new('0', Tile::WALL)])?;
    /// assert!(level.to_string().starts_with("S.#\n..G\n\nedge: wrap\n"));
    /// # Ok::<(), maze3::TextError>(())
    /// ```
    ///
    /// # Errors
    /// The text is not a level, is too large, or memory ran out. The board is then as it was.
    pub fn read(&mut self, text: impl AsRef<[u8]>, extra: &[Symbol]) -> Result<()> {
        self.build(|board| read(board, text.as_ref(), extra))
    }
}

impl FromStr for Board {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self> {
        let mut board = Self::new();
        board.read(text, &[]).map(|()| board)
    }
}

fn read(board: &mut Board, text: &[u8], extra: &[Symbol]) -> Result<()> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let text = str::from_utf8(text).map_err(|_| {
        let valid = text.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        TextError::new(end_of(valid), Cause::NotUtf8)
    })?;
    let legend = Legend::new(extra)?;
    let lines = lines(text, &legend).skip_while(Line::is_blank);
    let size = measure(lines.clone(), &legend)?;
    board.load_blank(size.rows as usize, size.cols as usize)?;

    let (rows, mut goals) = (size.rows as usize, Vec::new());
    read_picture(lines.clone().take(rows), &legend, board, &mut goals)?;
    check_rest(lines.clone().skip(rows), &legend)?;
    let mut settings = Settings::new(board, goals);
    lines.skip(rows).filter(|line| !line.is_blank()).try_for_each(|line| settings.read(line))?;
    settings.finish()
}

/// The size of the picture, which ends at a blank line or a setting. A row's characters are checked
/// before its length, since a stray one is the likelier cause of both faults.
fn measure<'a>(lines: impl Iterator<Item = Line<'a>> + Clone, legend: &Legend) -> Result<Size> {
    let (mut size, mut indent) = (Size::default(), None);
    for line in lines.clone().take_while(|line| !line.is_blank()) {
        let fault = |row, col: usize, cause| {
            Err(TextError::in_picture(&line, Cell::new(row, col as u32), cause))
        };
        let unknown = line.text.chars().enumerate().find(|&(_, it)| !legend.knows(it));
        match (size.rows, unknown) {
            (_, None) => {}
            (0, _) if is_setting(line.text) => return fault(0, 0, Cause::EarlySetting),
            (_, _) if is_setting(line.text) => break,
            (0, Some((col, character))) => return fault(0, col, Cause::BadFirstLine(character)),
            (row, Some((col, it))) => return fault(row, col, Cause::UnknownCharacter(it)),
        }
        // In source code, the first line follows the opening quote and has no indentation.
        if (line.number, line.indent) != (1, 0) && *indent.get_or_insert(line.indent) != line.indent
        {
            return fault(size.rows, 0, Cause::Indented);
        }
        let cols = line.text.chars().count();
        if size.rows > 0 && cols != size.cols as usize {
            return Err(ragged(lines, size.rows));
        }
        let too_large = |error| TextError::new((line.number, 1), Cause::Refused(error));
        size = Size::new(size.rows as usize + 1, cols).map_err(too_large)?;
    }
    if size.rows == 0 { Err(TextError::new((1, 1), Cause::Empty)) } else { Ok(size) }
}

/// The error for the first row whose length is not that of row 0. If the next two rows agree with
/// each other, row 0 is the odd one.
fn ragged<'a>(lines: impl Iterator<Item = Line<'a>> + Clone, row: u32) -> TextError {
    let line = |row: u32| lines.clone().nth(row as usize);
    let cols = |row| line(row).map_or(0, |line| line.text.chars().count());
    let (odd, usual, whose) =
        if row == 1 && cols(1) == cols(2) { (0, cols(1), "next") } else { (row, cols(0), "first") };
    let (line, cols) = (line(odd).expect("the row was measured"), cols(odd));
    let cell = Cell::new(odd, cols.min(usual) as u32);
    TextError::in_picture(&line, cell, Cause::Ragged { cols, usual, whose })
}

/// Refuses rows of cells after the picture has ended.
fn check_rest<'a>(lines: impl Iterator<Item = Line<'a>> + Clone, legend: &Legend) -> Result<()> {
    let is_row =
        |line: &Line| !is_setting(line.text) && line.text.chars().all(|it| legend.knows(it));
    let mut rest = lines.clone().filter(|line| !line.is_blank());
    let Some(row) = rest.clone().find(is_row) else { return Ok(()) };
    let is_start = |it| legend.get(it).is_some_and(|symbol| symbol.role == Role::Start);
    if rest.clone().filter(is_row).any(|line| line.text.contains(is_start)) {
        return Err(TextError::new((row.number, row.indent + 1), Cause::SecondLevel));
    }
    match (lines.clone().next(), rest.next()) {
        (Some(blank), Some(next)) if next.number == row.number => {
            Err(TextError::new((blank.number, 1), Cause::BlankLine))
        }
        _ => Ok(()),
    }
}

/// How much of a pair of portals has been seen.
#[derive(Clone, Copy)]
enum Pair {
    Unseen,
    /// With the error that it is, if it stays so.
    Half(Cell, TextError),
    Whole,
}

fn read_picture<'a>(
    rows: impl Iterator<Item = Line<'a>>,
    legend: &Legend,
    board: &mut Board,
    goals: &mut Vec<Cell>,
) -> Result<()> {
    let mut pairs = [Pair::Unseen; PORTALS.len()];
    for (row, line) in (0..).zip(rows) {
        for (col, character) in (0..).zip(line.text.chars()) {
            let cell = Cell::new(row, col);
            let fault = |cause| TextError::in_picture(&line, cell, cause);
            if let Some(symbol) = legend.get(character) {
                if symbol.tile != Tile::ICE {
                    board.set(cell, symbol.tile)?;
                }
                match symbol.role {
                    Role::None => {}
                    Role::Start if board.start().is_some() => {
                        return Err(fault(Cause::SecondStart));
                    }
                    Role::Start => board.set_start(cell)?,
                    Role::Goal => goals.try_push(cell)?,
                    role => match board.add_ball(cell, role) {
                        Err(Error::TooManyBalls) => return Err(fault(Cause::TooManyBalls)),
                        added => drop(added?),
                    },
                }
            } else if let Some(pair) = PORTALS.iter().position(|&it| char::from(it) == character) {
                pairs[pair] = match pairs[pair] {
                    Pair::Unseen => Pair::Half(cell, fault(Cause::LonePortal(character))),
                    Pair::Half(other, _) => {
                        board.link(cell, other, Portal::Roll)?;
                        board.link(other, cell, Portal::Roll)?;
                        Pair::Whole
                    }
                    Pair::Whole => return Err(fault(Cause::ThirdPortal(character))),
                };
            }
        }
    }
    pairs
        .iter()
        .try_for_each(|pair| if let Pair::Half(_, error) = pair { Err(*error) } else { Ok(()) })
}
