// Levels as text.

import { TextError } from "./error.js";
import * as C from "./header.js";
import { field, fill, input, LENGTH, list, OUT, output, setField } from "./memory.js";
import { Tile } from "./types.js";
import { checkKeys, checkObject, mistake, tileBits } from "./values.js";
import { failure, heap, lib, readCString, readText } from "./wasm.js";

/** Characters of your own, each a tile, or a ball or a goal on ice or on another tile. */
export type Symbols = Readonly<Record<string, Tile | Role | { tile: Tile; role: Role }>>;

type Role = Exclude<(typeof C.ROLE_WORDS)[number], "none">;

const ROLES = [undefined, ...C.ROLE_WORDS.slice(1)];

function spellOut(meaning: Symbols[string]): { tile: Tile; role?: Role } {
  if (typeof meaning === "string") return { tile: Tile.Ice, role: meaning };
  if (typeof meaning !== "object" || meaning === null) return { tile: meaning };
  checkKeys(meaning, ["tile", "role"]);
  return meaning;
}

function writeSymbols(symbols: Symbols): number {
  checkObject(symbols, "symbols");
  const entries = Object.entries(symbols);
  const address = list.reserve(C.Symbol.SIZE * entries.length);
  entries.forEach(([character, meaning], i) => {
    if ([...character].length !== 1) throw mistake("a symbol", "one character", character);
    const { tile, role } = spellOut(meaning);
    if (!ROLES.includes(role))
      throw mistake("a symbol's role", '"start", "goal", "player" or "helper"', role);
    const symbol = address + C.Symbol.SIZE * i;
    setField(symbol, C.Symbol.character, character.codePointAt(0) as number);
    heap.view.setUint16(symbol + C.Symbol.tile, tileBits(tile), true);
    heap.u8[symbol + C.Symbol.role] = ROLES.indexOf(role);
  });
  return entries.length;
}

const encoder = new TextEncoder();

export function readLevel(board: number, text: string, symbols: Symbols = {}): void {
  if (typeof text !== "string") throw mistake("a level's text", "a string", text);
  const count = writeSymbols(symbols);
  // UTF-8 needs at most three bytes for each of a string's units.
  const bytes = input.reserve(3 * text.length);
  const { written } = encoder.encodeInto(text, heap.u8.subarray(bytes, bytes + input.size));
  const status = lib.board_read(board, bytes, written, list.address, count, OUT);
  if (status >= 0) return;
  const error = failure(status, undefined, readCString(OUT + C.TextError.message));
  const line = field(OUT, C.TextError.line);
  if (line === 0) throw error;
  throw new TextError(error.code, error.message, line, field(OUT, C.TextError.column));
}

export function writeLevel(board: number, cells: number): string {
  // This is enough for most levels, which are then written only once.
  output.reserve(2 * cells);
  const length = fill(1, (text, capacity) => lib.board_write(board, text, capacity, LENGTH));
  return readText(output.address, length);
}
