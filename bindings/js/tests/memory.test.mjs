import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, generate, LevelGenerator, solve } from "maze3";
import { heap, lib } from "../dist/wasm.js";
import { maze } from "./support.mjs";

test("dropped objects do not grow the memory, even in a loop that never yields", () => {
  const kept = Board.fromText("S.$\n..G\n\nedge: wrap");
  const text = String(kept);
  const churn = () => {
    for (let i = 0; i < 20000; i++) Board.blank(30, 30).clone();
    for (let i = 0; i < 40; i++) Board.blank(1000, 1000);
    for (let i = 0; i < 2000; i++) new LevelGenerator({ rows: 30, cols: 30, par: 9 });
    for (let i = 0; i < 2000; i++) assert.throws(() => Board.blank(99, 99, { start: [99, 0] }));
    return heap.u8.length;
  };
  // Kept whole, each round's objects would take some 250 MB.
  for (let round = 0; round < 3; round++)
    assert.ok(churn() < 64 * 2 ** 20, `${heap.u8.length} bytes`);
  assert.equal(String(kept), text);
});

test("boards too large for the pool can be used together", () => {
  const boards = [1, 2, 3, 4, 5, 6].map((keys) => Board.blank(3000, 3000, { keys }));
  boards[1].copyFrom(boards[0]);
  boards[2].copyFrom(boards[2]);
  assert.deepEqual(
    boards.map((board) => board.keys),
    [1, 1, 3, 4, 5, 6],
  );
});

/** How often `body` calls a function of the library. */
function callsOf(name, body) {
  const real = lib[name];
  let calls = 0;
  lib[name] = (...values) => {
    calls++;
    return real(...values);
  };
  body();
  lib[name] = real;
  return calls;
}

test("a search that is under way is not repeated, whatever else is generated", () => {
  const generator = new LevelGenerator({ rows: 12, cols: 12, par: "hardest" });
  generator.run();
  for (let seed = 0; seed < 1100; seed++) {
    generate({ rows: 6, cols: 6, par: 4, seed });
    new LevelGenerator({ rows: 6, cols: 6, par: 4 });
  }
  assert.equal(
    callsOf("generator_start", () => generator.run()),
    0,
  );
});

test("a search goes on as before after many others were abandoned", () => {
  const [kept, twin] = [1, 2].map(() => new LevelGenerator({ rows: 9, cols: 9, par: "hardest" }));
  for (const generator of [kept, twin, twin]) generator.run();
  for (let i = 0; i < 1100; i++) new LevelGenerator({ rows: 9, cols: 9, par: "hardest" }).run(1);
  assert.deepEqual(kept.run(), twin.run(0));
});

test("large boards that are used in turn soon stay in memory", () => {
  const boards = Array.from({ length: 10 }, () => Board.blank(1000, 1000));
  const round = () => callsOf("board_restore", () => boards.map((board) => board.get([0, 0])));
  round();
  round();
  assert.equal(round(), 0);
});

test("a trap is an INTERNAL error, and everything still works", () => {
  const board = new Board(maze, { start: [4, 3], goals: [[0, 1]] });
  const outsideMemory = 2 ** 32 - 2 ** 16;
  // So many would use up the stack, if their frames stayed on it.
  for (let i = 0; i < 20000; i++) {
    assert.throws(
      () => lib.solve(outsideMemory, 5, 5, 0, 0, 1, 1, 0, 0, 0),
      (error) => error.code === "INTERNAL" && error.cause instanceof WebAssembly.RuntimeError,
    );
  }
  assert.deepEqual([solve(maze, [4, 3], [0, 1]), board.route().letters], ["lul", "lul"]);
});

test("addresses past 2 GiB work, and running out of memory is an error", () => {
  const board = new Board(maze, { start: [4, 3], goals: [[0, 1]] });
  // The system gives these no real memory, since nothing touches them.
  const blocks = [];
  const hoard = (size) => {
    for (let at = lib.wasm_alloc(size); at !== 0; at = lib.wasm_alloc(size))
      blocks.push([at, size]);
  };
  hoard(2 ** 28);
  hoard(2 ** 20);
  assert.throws(() => Board.blank(8000, 8000), { code: "OUT_OF_MEMORY" });
  const high = blocks.filter(([block]) => block < 0);
  for (const [block, size] of high) lib.wasm_free(block, size);
  const open = { data: new Uint8Array(4000 * 4000), width: 4000 };
  assert.equal(solve(open, [0, 0], [3999, 3999]), "dr");
  const large = Board.fromWalls(open, { start: [0, 0], goals: [[3999, 0]] });
  assert.equal(large.costsToGoal().hint([0, 0]), "d");
  assert.equal(String(large).indexOf("\n\n") + 1, 4000 * 4001);
  assert.equal(board.route().letters, "lul");
});
