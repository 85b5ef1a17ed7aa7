//! What a cell is made of.

use super::Heading;
use std::ops::BitOr;

/// Exactly one kind, combined by `|` with any side flags. A board refuses any other value.
///
/// ```
/// use maze3::Tile;
/// let thin_wall_on_top = Tile::ICE | Tile::NO_EXIT_TOP | Tile::NO_ENTRY_TOP;
/// assert_eq!(thin_wall_on_top.kind(), Tile::ICE);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Tile(pub u16);

impl Tile {
    /// The ball rolls on.
    pub const ICE: Self = Self(0);
    /// The ball rests before it.
    pub const WALL: Self = Self(1);
    /// The ball rests on it.
    pub const STOP: Self = Self(2);
    /// The ball falls.
    pub const PIT: Self = Self(3);
    /// Turns the ball down.
    pub const ARROW_DOWN: Self = Self(4);
    /// Turns the ball left.
    pub const ARROW_LEFT: Self = Self(5);
    /// Turns the ball right.
    pub const ARROW_RIGHT: Self = Self(6);
    /// Turns the ball up.
    pub const ARROW_UP: Self = Self(7);
    /// `/`: swaps right with up, and left with down.
    pub const MIRROR_SLASH: Self = Self(8);
    /// `\`: swaps right with down, and left with up.
    pub const MIRROR_BACKSLASH: Self = Self(9);

    /// The ball cannot leave through the bottom.
    pub const NO_EXIT_BOTTOM: Self = Self(0x010);
    /// The ball cannot leave through the left side.
    pub const NO_EXIT_LEFT: Self = Self(0x020);
    /// The ball cannot leave through the right side.
    pub const NO_EXIT_RIGHT: Self = Self(0x040);
    /// The ball cannot leave through the top.
    pub const NO_EXIT_TOP: Self = Self(0x080);
    /// The ball cannot enter through the bottom.
    pub const NO_ENTRY_BOTTOM: Self = Self(0x100);
    /// The ball cannot enter through the left side.
    pub const NO_ENTRY_LEFT: Self = Self(0x200);
    /// The ball cannot enter through the right side.
    pub const NO_ENTRY_RIGHT: Self = Self(0x400);
    /// The ball cannot enter through the top.
    pub const NO_ENTRY_TOP: Self = Self(0x800);

    pub(crate) const KIND_BITS: u16 = 0x00f;
    /// Set in every arrow and mirror, and in no other kind.
    pub(crate) const TURN_BITS: u16 = 0x00c;
    pub(crate) const SIDE_BITS: u16 = 0xff0;
    /// Set by a board on the cells that have a link. Callers never see it.
    pub(crate) const LINKED_BIT: u16 = 0x1000;

    /// The tile without its side flags.
    #[inline(always)]
    pub const fn kind(self) -> Self {
        Self(self.0 & Self::KIND_BITS)
    }

    #[inline(always)]
    pub(crate) fn is_valid(value: u64) -> bool {
        (value <= u64::from(Self::KIND_BITS | Self::SIDE_BITS))
            & (Self(value as u16).kind().0 <= Self::MIRROR_BACKSLASH.0)
    }

    #[inline(always)]
    pub(crate) fn is_linked(self) -> bool {
        self.0 & Self::LINKED_BIT != 0
    }

    /// Whether a ball can be on it: it is neither a wall nor a pit.
    #[inline(always)]
    pub(crate) fn holds_ball(self) -> bool {
        (self.kind() != Self::WALL) & (self.kind() != Self::PIT)
    }

    #[inline(always)]
    pub(crate) const fn no_exit_bit(heading: Heading) -> u16 {
        Self::NO_EXIT_BOTTOM.0 << heading as u16
    }

    /// The flag of the side that faces a ball with this heading.
    #[inline(always)]
    pub(crate) const fn no_entry_bit(heading: Heading) -> u16 {
        Self::NO_ENTRY_BOTTOM.0 << heading.opposite() as u16
    }

    #[inline(always)]
    pub(crate) fn lets_out(self, heading: Heading) -> bool {
        self.0 & Self::no_exit_bit(heading) == 0
    }

    #[inline(always)]
    pub(crate) fn lets_in(self, heading: Heading) -> bool {
        (self.kind() != Self::WALL) & (self.0 & Self::no_entry_bit(heading) == 0)
    }

    /// The ball's heading after this tile has acted.
    #[inline(always)]
    pub(crate) const fn turn(self, heading: Heading) -> Heading {
        use Heading::{Down, Left, Right, Up};
        const TURNS: &[[Heading; 4]; 16] = &{
            let mut turns = [Heading::ALL; 16];
            turns[Tile::ARROW_DOWN.0 as usize] = [Down; 4];
            turns[Tile::ARROW_LEFT.0 as usize] = [Left; 4];
            turns[Tile::ARROW_RIGHT.0 as usize] = [Right; 4];
            turns[Tile::ARROW_UP.0 as usize] = [Up; 4];
            turns[Tile::MIRROR_SLASH.0 as usize] = [Left, Down, Up, Right];
            turns[Tile::MIRROR_BACKSLASH.0 as usize] = [Right, Up, Down, Left];
            turns
        };
        TURNS[self.kind().0 as usize][heading as usize]
    }
}

impl BitOr for Tile {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
