//! Turns a tile as a map editor turns its picture.

use super::{Flags, Heading, Kind, Tile};
use crate::numbers::{MAZE3_FLIP_DIAGONAL, MAZE3_FLIP_HORIZONTAL, MAZE3_FLIP_VERTICAL};

/// How a map editor has flipped a tile. Tiled and Godot store a rotation as two flips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flips {
    /// Rows and columns are swapped. This is done first.
    pub diagonal: bool,
    /// Left and right are swapped.
    pub horizontal: bool,
    /// Top and bottom are swapped.
    pub vertical: bool,
}

impl Flips {
    /// From the bits of the C API. Any others are ignored.
    pub fn from_bits(bits: u32) -> Self {
        let flips = [MAZE3_FLIP_DIAGONAL, MAZE3_FLIP_HORIZONTAL, MAZE3_FLIP_VERTICAL];
        let [diagonal, horizontal, vertical] = flips.map(|flip| bits & flip != 0);
        Self { diagonal, horizontal, vertical }
    }

    fn of(self, heading: Heading) -> Heading {
        let heading = if self.diagonal { Tile::MIRROR_BACKSLASH.turn(heading) } else { heading };
        let reverses = if heading.is_horizontal() { self.horizontal } else { self.vertical };
        if reverses { heading.opposite() } else { heading }
    }
}

impl Tile {
    /// The tile with its arrow, mirror and sides flipped.
    #[must_use]
    pub fn flipped(self, flips: Flips) -> Self {
        let (mut tile, mut turns) = (self.without(Flags::SIDES), Heading::ALL);
        for heading in Heading::ALL {
            turns[flips.of(heading) as usize] = flips.of(self.turn(heading));
            for side in [Flags::no_exit, Flags::no_entry] {
                if self.has(side(heading)) {
                    tile = tile | side(flips.of(heading));
                }
            }
        }
        match Kind::ALL.iter().position(|kind| kind.is_turning() && kind.turns == turns) {
            Some(number) => Self(number as u16) | tile.flags(),
            None => tile,
        }
    }
}
