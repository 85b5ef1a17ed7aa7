// Solves a level with maze3.wasm, and prints that and the answers' hash: wasm.mjs MAZE3 HASH
import { readFileSync } from "node:fs";

const load = async (path) => (await WebAssembly.instantiate(readFileSync(path))).instance.exports;
const [maze3, hashing] = await Promise.all(process.argv.slice(2).map(load));

// A new page of 64 KiB is the caller's own: the library's allocator takes only pages that it grows.
const grid = maze3.memory.grow(1) * 65536;
const cells = [..."0000011001000000100101000"].map(Number);
new Int32Array(maze3.memory.buffer, grid).set(cells);
const [length, route] = [grid + 4 * cells.length, grid + 4 * cells.length + 4];
const status = maze3.maze3_solve(grid, 5, 5, 4, 3, 0, 1, route, 25, length);
if (status < 0) throw new Error(`status ${status}`);
const letters = new Uint8Array(maze3.memory.buffer, route, new Uint32Array(maze3.memory.buffer, length)[0]);

const hash = BigInt.asUintN(64, hashing.answers_hash()).toString(16).padStart(16, "0");
console.log(new TextDecoder().decode(letters), hash);
