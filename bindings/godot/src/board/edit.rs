//! Reads and changes a board's cells.

use super::*;
use crate::constants::Maze3;
use crate::convert;
use crate::failure::attempt;
use maze3::Link;

#[godot_api(secondary)]
impl Maze3Board {
    /// Returns a copy with the same limits, as for an undo history or another thread.
    #[func]
    fn duplicate(&self) -> Option<Gd<Maze3Board>> {
        attempt(|| self.snapshot().map(Self::holding)).ok()
    }

    /// Takes the level, the origin and the status of [param other], as for undo. The rules that you
    /// have set for later loads stay.
    #[func]
    fn copy_from(&self, other: Variant) -> GodotError {
        status(|| {
            let other = convert::unpack::<Gd<Self>>(&other, "a Maze3Board")?.bind().snapshot()?;
            let mut level = self.level.lock();
            level.board.copy_from(&other.board)?;
            level.origin = other.origin;
            Ok(())
        })
    }

    /// Returns the cells that the board covers. It has none until a load.
    #[func]
    fn get_region(&self) -> Rect2i {
        self.level.lock().region().rect()
    }

    /// Returns a cell's index in [method get_tiles] and the other tables, which go row by row.
    #[func]
    fn get_index(&self, cell: Vector2i) -> i64 {
        let region = self.level.lock().region();
        attempt(|| Ok(region.index(region.cell(cell)?) as i64)).unwrap_or(Maze3::UNKNOWN)
    }

    /// Returns a cell's tile: a kind such as [constant Maze3.TILE_WALL], with any flags.
    #[func]
    fn get_tile(&self, cell: Vector2i) -> i64 {
        let tile = attempt(|| {
            let level = self.level.lock();
            Ok(level.board.get(level.region().cell(cell)?)?)
        });
        tile.map_or(Maze3::UNKNOWN, |tile| tile.bits().into())
    }

    /// Replaces a cell's tile. Its links stay.
    #[func]
    fn set_tile(&self, cell: Vector2i, tile: i64) -> GodotError {
        self.edit(|level| Ok(level.board.set(level.region().cell(cell)?, convert::tile(tile)?)?))
    }

    /// Returns every tile, row by row.
    #[func]
    fn get_tiles(&self) -> PackedInt32Array {
        self.level.lock().board.tiles().map(|tile| i32::from(tile.bits())).collect()
    }

    /// Returns how many gems are still to be taken.
    #[func]
    fn get_gem_count(&self) -> i64 {
        self.level.lock().board.gems().into()
    }

    /// Adds a one-way portal, in place of any that starts at [param from]. Its [param rule] is
    /// [constant Maze3.PORTAL_ROLL] or [constant Maze3.PORTAL_STOP].
    #[func]
    fn link(
        &self,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = Maze3::PORTAL_ROLL)] rule: i64,
    ) -> GodotError {
        self.edit(|level| {
            let region = level.region();
            Ok(level.board.link(
                region.cell(from)?,
                region.cell(to)?,
                convert::rule("PORTAL_", rule)?,
            )?)
        })
    }

    /// Removes the portal that starts at [param from], if there is one.
    #[func]
    fn unlink(&self, from: Vector2i) -> GodotError {
        self.edit(|level| Ok(level.board.unlink(level.region().cell(from)?)?))
    }

    /// Returns each portal's `from`, `to` and `rule`.
    #[func]
    fn get_links(&self) -> Array<VarDictionary> {
        let level = self.level.lock();
        let region = level.region();
        let describe = |Link { from, to, portal }| {
            vdict! { "from": region.point(from), "to": region.point(to), "rule": convert::number(portal) }
        };
        level.board.links().map(describe).collect()
    }
}
