//! What a cell is made of: a kind, and flags.

use super::{Features, Heading, Kind};
use crate::numbers::*;
use std::fmt;
use std::ops::BitOr;

/// Exactly one kind, combined by `|` with any [`Flags`].
///
/// ```
/// use maze3::Tile;
/// let thin_wall_on_top = Tile::ICE | Tile::NO_EXIT_TOP | Tile::NO_ENTRY_TOP;
/// assert_eq!(thin_wall_on_top.kind(), Tile::ICE);
/// ```
///
/// Two kinds do not combine:
///
/// ```compile_fail
/// let nonsense = maze3::Tile::WALL | maze3::Tile::STOP;
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Tile(pub(crate) u16);

/// A cell's closed sides, and the items that lie on it. The constants are those of [`Tile`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Flags(pub(crate) u16);

impl Tile {
    /// The ball rolls on.
    pub const ICE: Self = Self(MAZE3_TILE_ICE);
    /// The ball rests before it.
    pub const WALL: Self = Self(MAZE3_TILE_WALL);
    /// The ball rests on it.
    pub const STOP: Self = Self(MAZE3_TILE_STOP);
    /// The ball falls.
    pub const PIT: Self = Self(MAZE3_TILE_PIT);
    /// Turns the ball down.
    pub const ARROW_DOWN: Self = Self(MAZE3_TILE_ARROW_DOWN);
    /// Turns the ball left.
    pub const ARROW_LEFT: Self = Self(MAZE3_TILE_ARROW_LEFT);
    /// Turns the ball right.
    pub const ARROW_RIGHT: Self = Self(MAZE3_TILE_ARROW_RIGHT);
    /// Turns the ball up.
    pub const ARROW_UP: Self = Self(MAZE3_TILE_ARROW_UP);
    /// `/`: swaps right with up, and left with down.
    pub const MIRROR_SLASH: Self = Self(MAZE3_TILE_MIRROR_SLASH);
    /// `\`: swaps right with down, and left with up.
    pub const MIRROR_BACKSLASH: Self = Self(MAZE3_TILE_MIRROR_BACKSLASH);
    /// A wall to a ball with no key. A ball with one spends it, and the lock is ice for good.
    pub const LOCK: Self = Self(MAZE3_TILE_LOCK);
    /// Ice that becomes a wall when the ball leaves it.
    pub const GATE: Self = Self(MAZE3_TILE_GATE);
    /// Ice that becomes a pit when the ball leaves it.
    pub const CRACK: Self = Self(MAZE3_TILE_CRACK);

    /// The ball cannot leave through the bottom.
    pub const NO_EXIT_BOTTOM: Flags = Flags(MAZE3_NO_EXIT_BOTTOM);
    /// The ball cannot leave through the left side.
    pub const NO_EXIT_LEFT: Flags = Flags(MAZE3_NO_EXIT_LEFT);
    /// The ball cannot leave through the right side.
    pub const NO_EXIT_RIGHT: Flags = Flags(MAZE3_NO_EXIT_RIGHT);
    /// The ball cannot leave through the top.
    pub const NO_EXIT_TOP: Flags = Flags(MAZE3_NO_EXIT_TOP);
    /// The ball cannot enter through the bottom.
    pub const NO_ENTRY_BOTTOM: Flags = Flags(MAZE3_NO_ENTRY_BOTTOM);
    /// The ball cannot enter through the left side.
    pub const NO_ENTRY_LEFT: Flags = Flags(MAZE3_NO_ENTRY_LEFT);
    /// The ball cannot enter through the right side.
    pub const NO_ENTRY_RIGHT: Flags = Flags(MAZE3_NO_ENTRY_RIGHT);
    /// The ball cannot enter through the top.
    pub const NO_ENTRY_TOP: Flags = Flags(MAZE3_NO_ENTRY_TOP);
    /// The ball takes it in passing. Every gem must be taken to win.
    pub const GEM: Flags = Flags(MAZE3_ITEM_GEM);
    /// The ball takes it in passing, and can spend it on a lock.
    pub const KEY: Flags = Flags(MAZE3_ITEM_KEY);

    pub(crate) const KIND_BITS: u16 = MAZE3_TILE_KIND_MASK;
    /// Set by a board on the cells that have a link. Callers never see it.
    pub(crate) const LINKED_BIT: u16 = 0x8000;
    /// Likewise on the walls and pits that play has made, where a goal is not a mistake.
    const CLOSED_BIT: u16 = 0x4000;

    /// The tile with this number in grids and in the C API, if there is one.
    #[inline(always)]
    pub const fn from_bits(bits: u16) -> Option<Self> {
        if Self::is_valid(bits as u64) { Some(Self(bits)) } else { None }
    }

    /// Its number in grids and in the C API.
    #[inline(always)]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The tile without its flags.
    #[inline(always)]
    pub const fn kind(self) -> Self {
        Self(self.0 & Self::KIND_BITS)
    }

    /// Its closed sides and its items.
    #[inline(always)]
    pub const fn flags(self) -> Flags {
        Flags(self.0 & Flags::ALL.0)
    }

    /// Whether it has all of `flags`.
    #[inline(always)]
    pub const fn has(self, flags: Flags) -> bool {
        self.0 & flags.0 == flags.0
    }

    /// The tile with `flags` added: `|` for constants.
    #[inline(always)]
    pub const fn with(self, flags: Flags) -> Self {
        Self(self.0 | flags.0)
    }

    /// The tile with `flags` taken away.
    #[inline(always)]
    pub const fn without(self, flags: Flags) -> Self {
        Self(self.0 & !flags.0)
    }

    #[inline(always)]
    pub(crate) const fn is_valid(value: u64) -> bool {
        (value <= (Self::KIND_BITS | Flags::ALL.0) as u64)
            & (Self(value as u16).number() < Kind::ALL.len())
    }

    /// Its kind's place in the table of kinds.
    #[inline(always)]
    pub(crate) const fn number(self) -> usize {
        self.kind().0 as usize
    }

    #[inline(always)]
    pub(crate) const fn properties(self) -> &'static Kind {
        &Kind::BY_NUMBER[self.number()]
    }

    #[inline(always)]
    pub(crate) const fn is(self, kinds: Features) -> bool {
        kinds.has_kind_of(self)
    }

    /// The tile after its kind has changed, if that is one that does.
    #[inline(always)]
    pub(crate) const fn changed(self) -> Self {
        match self.properties().becomes {
            Some((_, kind)) => Self(self.0 & !Self::KIND_BITS | kind.0).closed(),
            None => self,
        }
    }

    #[inline(always)]
    pub(crate) const fn is_linked(self) -> bool {
        self.0 & Self::LINKED_BIT != 0
    }

    #[inline(always)]
    pub(crate) const fn is_closed(self) -> bool {
        self.0 & Self::CLOSED_BIT != 0
    }

    /// The tile as one that play has made, if it is a wall or a pit.
    #[inline(always)]
    pub(crate) const fn closed(self) -> Self {
        let is_open = self.holds_ball() || self.is(Features::LOCKED);
        Self(self.0 | if is_open { 0 } else { Self::CLOSED_BIT })
    }

    /// The tile without the bits that only a board uses.
    #[inline(always)]
    pub(crate) const fn public(self) -> Self {
        Self(self.0 & !(Self::LINKED_BIT | Self::CLOSED_BIT))
    }

    /// Whether a ball can be on it.
    #[inline(always)]
    pub(crate) const fn holds_ball(self) -> bool {
        !self.is(Features::BLOCKING.with(Features::DROPPING))
    }

    #[inline(always)]
    pub(crate) const fn lets_out(self, heading: Heading) -> bool {
        !self.has(Flags::no_exit(heading))
    }

    #[inline(always)]
    pub(crate) const fn lets_in(self, heading: Heading) -> bool {
        !self.is(Features::BLOCKING) & !self.has(Flags::no_entry(heading))
    }

    /// The ball's heading after this tile has acted.
    #[inline(always)]
    pub(crate) const fn turn(self, heading: Heading) -> Heading {
        self.properties().turns[heading as usize]
    }
}

impl Flags {
    pub(crate) const SIDES: Self = Self(0x0ff0);
    pub(crate) const ITEMS: Self = Self(Tile::GEM.0 | Tile::KEY.0);
    pub(crate) const ALL: Self = Self(Self::SIDES.0 | Self::ITEMS.0);

    /// Each flag, and its word in level text.
    pub(crate) const NAMED: [(Self, &str); 10] = [
        (Tile::GEM, "gem"),
        (Tile::KEY, "key"),
        (Tile::NO_EXIT_BOTTOM, "no-exit-bottom"),
        (Tile::NO_EXIT_LEFT, "no-exit-left"),
        (Tile::NO_EXIT_RIGHT, "no-exit-right"),
        (Tile::NO_EXIT_TOP, "no-exit-top"),
        (Tile::NO_ENTRY_BOTTOM, "no-entry-bottom"),
        (Tile::NO_ENTRY_LEFT, "no-entry-left"),
        (Tile::NO_ENTRY_RIGHT, "no-entry-right"),
        (Tile::NO_ENTRY_TOP, "no-entry-top"),
    ];

    /// The flag that keeps a ball with this heading from leaving.
    #[inline(always)]
    pub(crate) const fn no_exit(heading: Heading) -> Self {
        Self(Tile::NO_EXIT_BOTTOM.0 << heading as u16)
    }

    /// The flag that keeps a ball with this heading from entering: that of the side that faces it.
    #[inline(always)]
    pub(crate) const fn no_entry(heading: Heading) -> Self {
        Self(Tile::NO_ENTRY_BOTTOM.0 << heading.opposite() as u16)
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        Self::NAMED.into_iter().filter(move |(flag, _)| self.0 & flag.0 != 0).map(|(_, name)| name)
    }
}

impl BitOr<Flags> for Tile {
    type Output = Self;

    fn bitor(self, flags: Flags) -> Self {
        self.with(flags)
    }
}

impl BitOr for Flags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Ice with these flags.
impl From<Flags> for Tile {
    fn from(flags: Flags) -> Self {
        Self::ICE | flags
    }
}

/// Its words in level text, such as `arrow-down gem`.
impl fmt::Display for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.properties().name)?;
        self.flags().names().try_for_each(|name| write!(formatter, " {name}"))
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Tile({self})")
    }
}

impl fmt::Debug for Flags {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.names()).finish()
    }
}
