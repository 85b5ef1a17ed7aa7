//! The characters of level text.

use crate::Tile;
use crate::board::{Flags, Heading, Kind, Role};
use crate::error::Result;
use rustc_hash::FxHashMap;

/// A character of the caller's own, for [`Board::read`](crate::Board::read).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    /// It loses any meaning that it usually has.
    pub character: char,
    /// What its cells are made of.
    pub tile: Tile,
    /// What else they are.
    pub role: Role,
}

impl Symbol {
    /// A character that stands for a tile.
    pub fn new(character: char, tile: impl Into<Tile>) -> Self {
        Self { character, tile: tile.into(), role: Role::None }
    }

    /// A character that stands for the start, on ice.
    pub fn start(character: char) -> Self {
        Self { role: Role::Start, ..Self::new(character, Tile::ICE) }
    }

    /// A character that stands for a goal, on ice.
    pub fn goal(character: char) -> Self {
        Self { role: Role::Goal, ..Self::new(character, Tile::ICE) }
    }

    /// A character that stands for a further ball, on ice.
    pub fn ball(character: char, role: Role) -> Self {
        Self { role, ..Self::new(character, Tile::ICE) }
    }
}

pub(super) const START: u8 = b'S';
pub(super) const GOAL: u8 = b'G';
pub(super) const PLAYER: u8 = b'P';
pub(super) const HELPER: u8 = b'H';
/// Each stands for both ends of a pair of portals.
pub(super) const PORTALS: &[u8; 9] = b"123456789";

/// Many games draw their walls so, and these are not taken for the `o` and `x` of stops and pits.
pub(super) const AMBIGUOUS: [char; 2] = ['O', 'X'];

fn other_case(letter: char) -> Option<char> {
    letter.is_ascii_alphabetic().then_some(char::from(letter as u8 ^ 0x20))
}

/// The tiles that have a character, beside the bare kinds.
const FLAGGED: [(u8, Tile); 4] = [
    (b'$', Tile::ICE.with(Tile::GEM)),
    (b'k', Tile::ICE.with(Tile::KEY)),
    (b'-', thin_walls(Heading::Down)),
    (b'|', thin_walls(Heading::Left)),
];

/// Ice that cannot be entered or left along a heading's line.
const fn thin_walls(heading: Heading) -> Tile {
    let (one, other) = (heading, heading.opposite());
    let no_exit = Tile::ICE.with(Flags::no_exit(one)).with(Flags::no_exit(other));
    no_exit.with(Flags::no_entry(one)).with(Flags::no_entry(other))
}

/// Every kind, with its row of the table.
pub(super) fn kinds() -> impl Iterator<Item = (Tile, &'static Kind)> + Clone {
    (0..).map(Tile).zip(&Kind::ALL)
}

/// What each character stands for, but for those of portals.
pub(super) struct Legend {
    ascii: [Option<Symbol>; 128],
    others: FxHashMap<char, Symbol>,
}

impl Legend {
    pub fn new(extra: &[Symbol]) -> Result<Self> {
        let tiles = kinds().map(|(tile, kind)| (kind.symbol, tile)).chain(FLAGGED);
        let tiles = tiles.map(|(character, tile)| Symbol::new(character.into(), tile));
        let roles = [
            Symbol::start(START.into()),
            Symbol::goal(GOAL.into()),
            Symbol::goal('F'),
            Symbol::ball(PLAYER.into(), Role::Player),
            Symbol::ball(HELPER.into(), Role::Helper),
        ];
        let mut legend = Self { ascii: [None; 128], others: FxHashMap::default() };
        let usual = tiles.chain(roles);
        let in_other_case = usual.clone().filter_map(|symbol| {
            let character = other_case(symbol.character).filter(|it| !AMBIGUOUS.contains(it))?;
            let is_replaced = extra.iter().any(|it| it.character == symbol.character);
            (!is_replaced).then_some(Symbol { character, ..symbol })
        });
        for symbol in usual.chain(in_other_case).chain(extra.iter().copied()) {
            if let Some(entry) = legend.ascii.get_mut(symbol.character as usize) {
                *entry = Some(symbol);
            } else {
                legend.others.try_reserve(1)?;
                legend.others.insert(symbol.character, symbol);
            }
        }
        Ok(legend)
    }

    /// Whether a character stands for a cell.
    #[inline(always)]
    pub fn knows(&self, character: char) -> bool {
        self.get(character).is_some() || PORTALS.iter().any(|&it| char::from(it) == character)
    }

    #[inline(always)]
    pub fn get(&self, character: char) -> Option<&Symbol> {
        self.ascii
            .get(character as usize)
            .map_or_else(|| self.others.get(&character), Option::as_ref)
    }
}

/// The character that comes nearest to showing a tile, and the tile that it really stands for.
#[inline(always)]
pub(super) fn nearest(tile: Tile) -> (u8, Tile) {
    let bare = (tile.properties().symbol, tile.kind());
    if tile == tile.kind() {
        return bare;
    }
    let shows = |(_, it): &&(u8, Tile)| it.kind() == tile.kind() && tile.has(it.flags());
    FLAGGED.iter().find(shows).copied().unwrap_or(bare)
}
