//! The move rule: what one step does to a rolling ball. A move repeats it.

use super::{Board, Cell, Edge, Heading, Tile};

/// What lies one cell ahead of a ball.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ahead {
    /// Something is in the way, so the ball rests where it is.
    Blocked,
    /// It falls off the edge.
    OffEdge,
    /// It can [`enter`](Board::enter) this cell.
    Cell(Cell),
}

/// What comes of entering a cell.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// That cell, or the exit of its portal.
    pub landing: Cell,
    pub through_portal: bool,
    pub then: Then,
}

/// What the ball does next, where it landed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Then {
    Rolls(Heading),
    Rests,
    Falls,
    /// A goal caught it.
    Caught,
}

impl Board {
    /// The first half of a step: whether the ball gets off its cell and onto another.
    #[inline(always)]
    pub(crate) fn ahead(&self, from: Cell, heading: Heading) -> Ahead {
        if !self.tile(from).lets_out(heading) {
            return Ahead::Blocked;
        }
        let next = from.moved(heading, 1);
        let cell = match (self.size.contains(next), self.edge) {
            (true, _) => next,
            (false, Edge::Wall) => return Ahead::Blocked,
            (false, Edge::Fall) => return Ahead::OffEdge,
            (false, Edge::Wrap) => self.size.wrapped(from, heading),
        };
        if self.tile(cell).lets_in(heading) { Ahead::Cell(cell) } else { Ahead::Blocked }
    }

    /// The second half. `catches` says whether a cell is a goal that catches the ball.
    #[inline(always)]
    pub(crate) fn enter(
        &self,
        cell: Cell,
        heading: Heading,
        mut catches: impl FnMut(Cell) -> bool,
    ) -> Entry {
        let mut entry = Entry { landing: cell, through_portal: false, then: Then::Caught };
        if catches(cell) {
            return entry;
        }
        let (mut tile, mut portal_stops) = (self.tile(cell), false);
        if tile.is_linked()
            && let link = self.links.get(self.size.index(cell))
            && self.tile(link.exit()).kind() != Tile::WALL
        {
            (entry.landing, entry.through_portal) = (link.exit(), true);
            (tile, portal_stops) = (self.tile(link.exit()), link.stops());
            if catches(link.exit()) {
                return entry;
            }
        }
        entry.then = if tile.kind() == Tile::PIT {
            Then::Falls
        } else if tile.kind() == Tile::STOP || portal_stops {
            Then::Rests
        } else {
            Then::Rolls(tile.turn(heading))
        };
        entry
    }
}
