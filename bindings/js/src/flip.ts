import * as C from "./header.js";
import type { Tile } from "./types.js";
import { checkKeys, flag, tileBits } from "./values.js";
import { lib } from "./wasm.js";

/** The diagonal flip, which swaps rows and columns, is done first. */
export interface Flips {
  diagonal?: boolean;
  horizontal?: boolean;
  vertical?: boolean;
}

/** A tile with its arrow, mirror and sides flipped, as Tiled flips its picture. */
export function flipTile(tile: Tile, flips: Flips): Tile {
  checkKeys(flips, C.FLIP_WORDS);
  const bits =
    (flag(flips.diagonal, "diagonal") ? C.FLIP_DIAGONAL : 0) |
    (flag(flips.horizontal, "horizontal") ? C.FLIP_HORIZONTAL : 0) |
    (flag(flips.vertical, "vertical") ? C.FLIP_VERTICAL : 0);
  return lib.tile_flip(tileBits(tile), bits) & 0xffff;
}
