//! The move rule: what one step does to a rolling ball. A move repeats it.
//!
//! The rule reads the board as it was loaded, and asks a [`Game`] about all that play can change.

use super::kind::Effect;
use super::{Board, Cell, Edge, Features, Flags, Heading, Portal, Step, StepKind, Tile};
use std::convert::Infallible;

/// What the move rule needs to know of a game in progress, and what it tells it. Tiles are passed
/// as the board has them, before any change.
pub(crate) trait Game {
    /// Why it may be unable to keep track.
    type Error;
    /// False if the board is known to hold nothing that changes.
    const CHANGES: bool = true;

    /// Whether another ball is on a cell, which then acts as a wall.
    #[inline(always)]
    fn is_occupied(&self, _cell: Cell) -> bool {
        false
    }

    /// Whether the kind of a lock, gate or crack has changed.
    fn has_changed(&mut self, _cell: Cell) -> Result<bool, Self::Error> {
        Ok(false)
    }

    /// Whether the ball gets into a lock: it is open, or this spends a key to open it.
    fn unlock(&mut self, _cell: Cell) -> Result<bool, Self::Error> {
        Ok(false)
    }

    /// The ball has left a gate or a crack.
    fn leave(&mut self, _cell: Cell, _tile: Tile) -> Result<(), Self::Error> {
        Ok(())
    }

    /// The ball gets onto a cell and takes what lies there. True if a goal then catches it.
    fn arrive(&mut self, step: Step, tile: Tile) -> Result<bool, Self::Error>;
}

/// What lies one cell ahead of a ball.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ahead {
    /// Something is in the way, so the ball rests where it is.
    Blocked,
    /// It falls off the edge.
    OffEdge,
    /// It enters this cell.
    Cell(Cell),
}

/// What comes of entering a cell.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// That cell, or the exit of its portal.
    pub landing: Cell,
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
    /// The next cell that way, whatever is on it. Past an edge there is one only if the edge wraps.
    pub(crate) fn neighbour(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let (size, next) = (self.extent(), cell.moved(heading, 1));
        let wrapped = || (self.edge() == Edge::Wrap).then(|| size.wrapped(cell, heading));
        size.contains(next).then_some(next).or_else(wrapped)
    }

    /// The first half of a step: whether the ball gets off its cell and onto another.
    #[inline(always)]
    pub(super) fn ahead_in<G: Game>(
        &self,
        game: &mut G,
        from: Cell,
        heading: Heading,
    ) -> Result<Ahead, G::Error> {
        if !self.tile(from).lets_out(heading) {
            return Ok(Ahead::Blocked);
        }
        let next = from.moved(heading, 1);
        let cell = match (self.extent().contains(next), self.edge()) {
            (true, _) => next,
            (false, Edge::Wall) => return Ok(Ahead::Blocked),
            (false, Edge::Fall) => return Ok(Ahead::OffEdge),
            (false, Edge::Wrap) => self.extent().wrapped(from, heading),
        };
        let tile = self.tile(cell);
        let enters = if G::CHANGES && tile.is(Features::LOCKED) {
            !tile.has(Flags::no_entry(heading)) && game.unlock(cell)?
        } else {
            self.tile_in(game, cell)?.lets_in(heading) && !game.is_occupied(cell)
        };
        if enters {
            self.depart(game, from, cell)?;
        }
        Ok(if enters { Ahead::Cell(cell) } else { Ahead::Blocked })
    }

    /// The second half: what the cell that it entered does to it.
    #[inline(always)]
    pub(super) fn enter_in<G: Game>(&self, game: &mut G, step: Step) -> Result<Entry, G::Error> {
        let (mut landing, mut portal_stops) = (step.at, false);
        if game.arrive(step, self.tile(landing))? {
            return Ok(Entry { landing, then: Then::Caught });
        }
        if let Some(link) = self.link_from(landing)
            && !self.tile_in(game, link.to)?.is(Features::BLOCKING)
            && !game.is_occupied(link.to)
        {
            self.depart(game, landing, link.to)?;
            (landing, portal_stops) = (link.to, link.portal == Portal::Stop);
            let step = Step { at: landing, how: StepKind::Portal, ..step };
            if game.arrive(step, self.tile(landing))? {
                return Ok(Entry { landing, then: Then::Caught });
            }
        }
        let tile = self.tile_in(game, landing)?;
        let then = match tile.properties().effect {
            Effect::Drops => Then::Falls,
            Effect::Rolls if !portal_stops => Then::Rolls(tile.turn(step.heading)),
            _ => Then::Rests,
        };
        Ok(Entry { landing, then })
    }

    /// A cell's tile, with its kind as it is now.
    #[inline(always)]
    fn tile_in<G: Game>(&self, game: &mut G, cell: Cell) -> Result<Tile, G::Error> {
        let tile = self.tile(cell);
        let can_change = G::CHANGES && tile.is(Features::LOCKED | Features::FRAGILE);
        Ok(if can_change && game.has_changed(cell)? { tile.changed() } else { tile })
    }

    #[inline(always)]
    fn depart<G: Game>(&self, game: &mut G, from: Cell, to: Cell) -> Result<(), G::Error> {
        if G::CHANGES && self.tile(from).is(Features::FRAGILE) && from != to {
            game.leave(from, self.tile(from))?;
        }
        Ok(())
    }

    /// [`ahead_in`](Self::ahead_in) on a board that does not change.
    #[inline(always)]
    pub(crate) fn ahead(&self, from: Cell, heading: Heading) -> Ahead {
        let Ok(ahead) = self.ahead_in(&mut Unchanging(|_| false), from, heading);
        ahead
    }

    /// [`enter_in`](Self::enter_in) on a board that does not change. `catches` says whether a cell
    /// is a goal that catches the ball.
    #[inline(always)]
    pub(crate) fn enter(
        &self,
        cell: Cell,
        heading: Heading,
        catches: impl FnMut(Cell) -> bool,
    ) -> Entry {
        let step = Step::new(cell, heading, StepKind::Roll);
        let Ok(entry) = self.enter_in(&mut Unchanging(catches), step);
        entry
    }
}

struct Unchanging<F>(F);

impl<F: FnMut(Cell) -> bool> Game for Unchanging<F> {
    type Error = Infallible;
    const CHANGES: bool = false;

    #[inline(always)]
    fn arrive(&mut self, step: Step, _: Tile) -> Result<bool, Infallible> {
        Ok(self.0(step.at))
    }
}
