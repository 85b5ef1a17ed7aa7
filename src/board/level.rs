//! A level: all that its text holds, but for the status of the game.

use super::features::Census;
use super::links::Links;
use super::{Ball, Cell, Edge, Features, Role, Rules, Size, Tile};
use crate::error::{Error, Result};
use crate::memory::reserve_for;

/// A load leaves this many tiles of junk after the last, so that whole vectors can be used.
pub(super) const PADDING: usize = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct Level {
    pub size: Size,
    /// Packed rows of [`Tile`] bits, then whatever a larger level left.
    pub tiles: Vec<u16>,
    pub census: Census,
    pub edge: Edge,
    pub links: Links,
    pub start: Option<Cell>,
    /// Ball `A` has left the board there.
    pub start_is_home: bool,
    /// The balls after `A`, in the order of their names.
    pub others: Vec<Ball>,
    /// Sorted, with no repeats.
    pub goals: Vec<Cell>,
    pub keys: u32,
    /// Those in force.
    pub rules: Rules,
}

impl Level {
    /// Ends a load, which has written the tiles. `cover` has at least their features.
    #[inline(always)]
    pub fn begin(&mut self, size: Size, cover: Features, rules: Rules) {
        self.census.reset(cover, &self.tiles[..size.cells()]);
        self.links.clear();
        self.goals.clear();
        self.others.clear();
        (self.size, self.edge, self.rules) = (size, Edge::Wall, rules);
        (self.start, self.start_is_home, self.keys) = (None, false, 0);
    }

    #[inline(always)]
    pub fn tile_bits(&self) -> &[u16] {
        &self.tiles[..self.size.cells()]
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> Result<usize> {
        if self.size.contains(cell) { Ok(self.size.index(cell)) } else { Err(Error::CellOutside) }
    }

    /// Replaces a tile, and keeps its link.
    #[inline(always)]
    pub fn replace(&mut self, index: usize, tile: Tile) {
        let old = Tile(self.tiles[index]);
        self.census.replace(old, tile, &self.tiles[..self.size.cells()]);
        self.tiles[index] = old.0 & Tile::LINKED_BIT | tile.0;
    }

    /// The rules for several balls still hold when all but one are home.
    #[inline(always)]
    pub fn has_several_balls(&self) -> bool {
        !self.others.is_empty() | self.start_is_home
    }

    /// Its place in `others`, or where it would go.
    pub fn find_ball(&self, name: u8) -> Result<usize, usize> {
        self.others.binary_search_by_key(&name, |ball| ball.name)
    }

    /// `others` must have room for a ball that is new.
    pub fn put_ball(&mut self, ball: Ball) {
        match self.find_ball(ball.name) {
            _ if ball.name == Ball::FIRST => {
                (self.start, self.start_is_home) = (Some(ball.at), ball.role == Role::Home);
            }
            Ok(place) => self.others[place] = ball,
            Err(place) => self.others.insert(place, ball),
        }
    }

    /// After an error it is as it was.
    pub fn try_clone_from(&mut self, other: &Self) -> Result<()> {
        reserve_for(&mut self.tiles, other.tile_bits())?;
        reserve_for(&mut self.goals, &other.goals)?;
        reserve_for(&mut self.others, &other.others)?;
        self.links.try_clone_from(&other.links)?;
        other.tile_bits().clone_into(&mut self.tiles);
        other.goals.clone_into(&mut self.goals);
        other.others.clone_into(&mut self.others);
        let Self { tiles, links, goals, others, .. } = std::mem::take(self);
        *self = Self { tiles, links, goals, others, census: other.census.clone(), ..*other };
        Ok(())
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        let summary = |it: &Self| {
            (it.size, it.edge, it.start, it.start_is_home, it.keys, it.rules.goal, it.rules.cost)
        };
        summary(self) == summary(other)
            && self.others == other.others
            // The other two rules mean nothing to one ball, and its text leaves them out.
            && (self.rules == other.rules || !self.has_several_balls())
            && self.goals == other.goals
            && self.tile_bits() == other.tile_bits()
            && self.links.in_order(self.size).eq(other.links.in_order(other.size))
    }
}
