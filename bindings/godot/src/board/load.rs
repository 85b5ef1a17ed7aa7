//! Gets whole levels in and out of a board.

use super::*;
use crate::constants::Maze3;
use crate::convert;
use crate::failure::{Failure, Result, attempt, status};
use crate::layer::Layer;
use crate::level::Region;
use crate::meaning::Meaning;
use maze3::{Grid, Symbol};

#[godot_api(secondary)]
impl Maze3Board {
    /// Loads a [TileMapLayer], in its own coordinates. Each tile means what its tile set's custom
    /// data layer [param data_layer] says.
    ///
    /// That data is words such as `wall`, `arrow-right`, `gem`, `start`, `stop goal` or `portal`; or
    /// an `int` of [Maze3]'s constants; or a `bool` that is true for walls. The two cells that have
    /// the same `portal` tile are linked both ways. A rotated or flipped cell turns its arrow,
    /// mirror and sides.
    ///
    /// A cell with no tile is [param empty_tile]. The board covers [param region] if it is given,
    /// and otherwise the layer's used rectangle.
    #[func]
    fn load_layer(
        &self,
        layer: Variant,
        #[opt(default = "maze3")] data_layer: GString,
        #[opt(default = Maze3::TILE_ICE)] empty_tile: i64,
        #[opt(default = Rect2i::default())] region: Rect2i,
    ) -> GodotError {
        status(|| {
            let drawing = Layer::new(layer, data_layer, empty_tile)?.read(region)?;
            drawing.load_into(&mut self.level.lock())
        })
    }

    /// Paints the level on a [TileMapLayer], with tiles as [method load_layer] understands them.
    /// Each cell gets the first tile that fits, rotated or flipped as needed, and is left empty if
    /// only [param empty_tile] does. Tiles that are already right, and those outside the board, stay.
    ///
    /// If the tile set has no `start` tile at all, the start is left for your own nodes to show, and
    /// likewise for `goal` and `portal`. Any other missing tile is an error.
    #[func]
    fn paint_layer(
        &self,
        layer: Variant,
        #[opt(default = "maze3")] data_layer: GString,
        #[opt(default = Maze3::TILE_ICE)] empty_tile: i64,
    ) -> GodotError {
        status(|| Layer::new(layer, data_layer, empty_tile)?.paint(&self.snapshot()?))
    }

    /// Loads bare ice.
    #[func]
    fn load_blank(&self, region: Rect2i) -> GodotError {
        self.edit(|level| {
            let region = Region::new(region)?;
            level.board.load_blank(region.rows, region.cols)?;
            level.origin = region.origin;
            Ok(())
        })
    }

    /// Loads a tile for each cell of [param region], row by row. 0 is ice and 1 is a wall.
    #[func]
    fn load_tiles(&self, region: Rect2i, tiles: PackedInt32Array) -> GodotError {
        self.edit(|level| {
            let (region, tiles) = (Region::new(region)?, tiles.as_slice());
            if tiles.len() != region.len() {
                let (cells, given) = (region.len(), tiles.len());
                return Err(Failure::parameter(format_args!(
                    "{given} tiles were given for {cells} cells"
                )));
            }
            let grid = Grid::new(tiles, region.rows, region.cols)?;
            level.board.load_tiles(&grid, None).map_err(|error| {
                match grid.find_refused(None, true) {
                    Some((cell, error)) => {
                        Failure::from(error).at(tiles[region.index(cell)]).at(region.point(cell))
                    }
                    None => error.into(),
                }
            })?;
            level.origin = region.origin;
            Ok(())
        })
    }

    /// Loads level text, with its top left cell at (0, 0). In it, `.` is ice, `#` a wall, `S` the
    /// start and `G` a goal; maze3's manual has the rest. An error names the line and column.
    #[func]
    fn load_text(&self, text: GString) -> GodotError {
        self.load_text_with_symbols(text, VarDictionary::new())
    }

    /// As [method load_text], with characters of your own, such as `{"@": "start", "0": "wall"}`.
    /// Their values are like the custom data of [method load_layer].
    #[func]
    fn load_text_with_symbols(&self, text: GString, symbols: VarDictionary) -> GodotError {
        status(|| {
            let symbols = symbols.iter_shared().map(symbol).collect::<Result<Vec<_>>>()?;
            let mut level = self.level.lock();
            let read = level.board.read(text.to_string(), &symbols);
            read.map_err(|fault| Failure::worded(fault.error(), fault))?;
            level.origin = Vector2i::ZERO;
            Ok(())
        })
    }

    /// Returns text from which [method load_text] restores all of the level but its [member origin].
    #[func]
    fn to_text(&self) -> GString {
        attempt(|| Ok(GString::from(&self.level.lock().board.write()?))).unwrap_or_default()
    }
}

fn symbol((key, value): (Variant, Variant)) -> Result<Symbol> {
    let symbol = match convert::text(&key).and_then(|text| text.parse().ok()) {
        Some(character) => Meaning::of(&value).and_then(|meaning| meaning.symbol(character)),
        None => Err(Failure::parameter("expected a String of one character")),
    };
    symbol.map_err(|failure| failure.at(format_args!("symbol \"{key}\"")))
}
