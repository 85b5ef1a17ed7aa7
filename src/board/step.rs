//! The move rule: what one step does to a rolling ball. A move repeats it.

use super::{Board, Cell, Edge, Heading, Portal, Tile};

/// What comes of trying to roll one cell.
#[derive(Clone, Copy)]
pub(crate) enum Advance {
    /// Something is in the way, so the ball rests where it is.
    Blocked,
    /// It falls off the edge.
    OffEdge,
    Entered(Entry),
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// The cell that the ball rolled into.
    pub cell: Cell,
    pub wrapped: bool,
    /// Where a portal then put it.
    pub exit: Option<Cell>,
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

impl Entry {
    #[inline(always)]
    pub fn landing(&self) -> Cell {
        self.exit.unwrap_or(self.cell)
    }
}

impl Board {
    #[inline(always)]
    pub(crate) fn is_blocked(&self, from: Cell, heading: Heading) -> bool {
        matches!(self.advance(from, heading, |_| true), Advance::Blocked)
    }

    /// One step from `from`. `catches` says whether a cell is a goal that catches the ball.
    #[inline(always)]
    pub(crate) fn advance(
        &self,
        from: Cell,
        heading: Heading,
        mut catches: impl FnMut(Cell) -> bool,
    ) -> Advance {
        if !self.tile(from).lets_out(heading) {
            return Advance::Blocked;
        }
        let ahead = from.moved(heading, 1);
        let wrapped = !self.size.contains(ahead);
        let cell = match (wrapped, self.edge) {
            (false, _) => ahead,
            (true, Edge::Wall) => return Advance::Blocked,
            (true, Edge::Fall) => return Advance::OffEdge,
            (true, Edge::Wrap) => self.size.wrapped(from, heading),
        };
        let mut tile = self.tile(cell);
        if !tile.lets_in(heading) {
            return Advance::Blocked;
        }

        let mut entry = Entry { cell, wrapped, exit: None, then: Then::Caught };
        if catches(cell) {
            return Advance::Entered(entry);
        }
        let mut portal = Portal::Roll;
        if tile.0 & Tile::LINKED_BIT != 0
            && let Some(link) = self.links.get(&cell)
            && self.tile(link.exit).kind() != Tile::WALL
        {
            (entry.exit, tile, portal) = (Some(link.exit), self.tile(link.exit), link.portal);
            if catches(link.exit) {
                return Advance::Entered(entry);
            }
        }
        entry.then = if tile.kind() == Tile::PIT {
            Then::Falls
        } else if tile.kind() == Tile::STOP || portal == Portal::Stop {
            Then::Rests
        } else {
            Then::Rolls(tile.turn(heading))
        };
        Advance::Entered(entry)
    }
}
