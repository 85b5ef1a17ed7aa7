import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, flipTile, generate, Tile } from "maze3";
import { maze } from "./support.mjs";

const picture = (board) => board.draw({ route: false });

test("a query overrides the board's own start, goals and rules, once", () => {
  const board = new Board(maze, { start: [4, 3], goals: [[0, 1]] });
  assert.deepEqual(board.route({ costRule: "moves" }), { letters: "ul", cost: 2 });
  assert.equal(board.route({ goalRule: "rest" }), null);
  assert.equal(board.par({ start: [0, 4] }), 3);
  assert.equal(
    board.par({
      goals: [
        [4, 4],
        [0, 0],
      ],
    }),
    1,
  );
  assert.deepEqual(board.route(), { letters: "lul", cost: 6 });
});

test("every part of a level is set, read back and written", () => {
  const links = [{ from: [0, 1], to: [1, 2], rule: "stop" }];
  const settings = {
    start: [0, 0],
    goals: [[1, 0]],
    edge: "wrap",
    keys: 2,
    goalRule: "rest",
    costRule: "moves",
  };
  const board = Board.blank(2, 3, { ...settings, links });
  board.set([1, 1], Tile.ArrowUp | Tile.Gem);
  for (const copy of [board, board.clone(), Board.fromText(JSON.parse(JSON.stringify(board)))]) {
    for (const [name, value] of Object.entries(settings)) assert.deepEqual(copy[name], value);
    assert.deepEqual([copy.rows, copy.cols, copy.gems, copy.links()], [2, 3, 1, links]);
    assert.equal(copy.get([1, 1]), Tile.ArrowUp | Tile.Gem);
  }
  board.unlink([0, 1]);
  board.start = null;
  assert.deepEqual([board.links(), board.start], [[], null]);
  assert.throws(() => board.goals.push([0, 0]), TypeError);
  assert.equal(String(board.load([[0, 1]])), ".#\n\ngoal-rule: rest\ncost-rule: moves\n");
});

test("legends", () => {
  const flipped = (value) => flipTile(Tile.ArrowLeft, { horizontal: value === 2 });
  assert.equal(picture(new Board([[1, 0]], { legend: [Tile.Stop, Tile.Pit] })), "xo\n");
  assert.equal(picture(new Board([[70000, -1]], { legend: { 70000: 1, [-1]: 2 } })), "#o\n");
  assert.equal(picture(new Board({ data: [1, 2], width: 1 }, { legend: flipped })), "<\n>\n");
  assert.throws(
    () =>
      new Board(
        [
          [0, 0],
          [0, 7],
        ],
        { legend: [0] },
      ),
    {
      code: "NOT_IN_LEGEND",
      message: "the legend has no tile for 7: [1, 1]",
    },
  );
  const huge = Array(32768).fill(new Uint8Array(32768));
  assert.throws(() => new Board(huge, { legend: [0] }), { code: "TOO_LARGE" });
  assert.equal(flipTile(Tile.ArrowLeft, { diagonal: true, vertical: true }), Tile.ArrowDown);
});

test("text", () => {
  const symbols = { "🐧": "start", "🧱": Tile.Wall, "*": { tile: Tile.Stop, role: "goal" } };
  const board = Board.fromText("\ufeff🐧.*🧱\r\n\r\n", { symbols, costRule: "moves" });
  assert.deepEqual([board.par(), ...board.tiles()], [1, 0, 0, Tile.Stop, Tile.Wall]);
  assert.equal(board.read("S.G\n\ncost-rule: cells", { costRule: "moves" }).costRule, "cells");
  assert.throws(() => board.read("S..\n.?."), {
    name: "TextError",
    code: "BAD_TEXT",
    line: 2,
    column: 2,
    message: /'\?'/,
  });
  assert.throws(() => board.read("ab", { symbols: { ab: 0 } }), /one character/);
  assert.throws(
    () => board.read("a", { symbols: { a: "hole" } }),
    /"start", "goal", "player" or "helper"/,
  );
  for (const a of [undefined, null, {}, 14]) {
    assert.throws(() => board.read("a", { symbols: { a } }), { code: "BAD_TILE" });
  }
  const level = Board.fromText("S.o..G\n##v###\n#...##");
  assert.equal(level.draw({ softLocks: true }), "S*o**G\n##v###\n#!!!##\n");
  assert.equal(level.draw({ route: false, softLocks: true }), "S.o..G\n##v###\n#!!!##\n");
});

test("long routes, trails and lists outgrow their first buffers", () => {
  const rows = Array.from({ length: 6000 }, () => [0, Tile.Stop]);
  const board = new Board(rows, { start: [0, 1], goals: [[5999, 1]] });
  assert.equal(board.route().letters, "d".repeat(5999));
  assert.equal(board.trail("d".repeat(5999)).length, 5999);
  board.goals = rows.map((_, row) => [row, 0]);
  for (const row of rows.keys()) board.link([row, 0], [row, 1]);
  assert.deepEqual([board.goals.length, board.links().length], [6000, 6000]);
  const corridor = Board.blank(1, 2000, { start: [0, 0] });
  assert.throws(() => corridor.trail("rl".repeat(300)), { code: "TRAIL_TOO_LONG" });
});

test("a limit holds for one question", () => {
  const board = Board.fromText("S.$.$\n$#..$\n.$.#$\n$..$G");
  const par = board.par();
  assert.throws(() => board.par({ limit: { work: 1 } }), { code: "LIMIT_REACHED" });
  assert.equal(board.par(), par);
  assert.equal(board.par({ limit: { work: Infinity, bytes: 2 ** 30 } }), par);
});

test("an error names its cause, and leaves the board as it was", () => {
  const board = new Board(maze, { start: [4, 3], goals: [[0, 1]], costRule: "moves" });
  const before = String(board);
  const faults = [
    [() => board.route({ goal: [0, 0] }), /one of start, goals.*not "goal"/],
    [() => board.route([4, 3]), /options must be an object/],
    [() => board.route({ goals: [0, 1] }), /goals must be an array of cells/],
    [() => board.route({ costRule: "rest" }), /costRule must be "cells" or "moves"/],
    [() => board.route({ start: [-1, 2] }), { code: "START_OUTSIDE", cell: [-1, 2] }],
    [
      () =>
        board.analyze({
          goals: [
            [0, 0],
            [1, 1],
          ],
        }),
      { code: "GOAL_BLOCKED", cell: [1, 1] },
    ],
    [() => board.par({ goals: [] }), { code: "NO_GOAL", cell: undefined }],
    [() => Board.blank(2, 2).play("r"), { code: "NO_START" }],
    [() => board.costsFromStart().cost([0, 5]), { code: "CELL_OUTSIDE" }],
    [() => board.apply("uŤ"), { code: "BAD_LETTER" }],
    [() => board.apply(["u"]), /moves must be a string/],
    [() => board.lap("ul"), { code: "BAD_LETTER" }],
    [() => board.set([0, 0], 65536), { code: "BAD_TILE" }],
    [() => board.set([0, 0], Tile.Lava), { code: "BAD_TILE", message: /^undefined is not/ }],
    [() => board.set([5, 0], 0), { code: "CELL_OUTSIDE", cell: [5, 0] }],
    [() => board.link([0, 0], [0, 9]), { code: "CELL_OUTSIDE", cell: [0, 9] }],
    [
      () =>
        Object.assign(board, {
          goals: [
            [0, 0],
            [9, 9],
          ],
        }),
      { code: "GOAL_OUTSIDE", cell: [9, 9] },
    ],
    [() => Object.assign(board, { keys: -1 }), /keys must be a whole number/],
    [() => Object.assign(board, { edge: undefined }), /edge must be "wall" or/],
    [() => Object.assign(board, { start: undefined }), /a cell must be/],
    [() => board.load([[0, 14]]), { code: "BAD_TILE" }],
    [() => board.load([[0, "1"]]), { code: "BAD_TILE", cell: [0, 1] }],
    [() => board.load([[0]], { start: [1, 1] }), { code: "START_OUTSIDE" }],
    [() => board.read("S?", { costRule: "cells" }), { code: "BAD_TEXT" }],
    [() => board.copyFrom({}), /must be a Board/],
    [() => Board.blank(2 ** 15, 2 ** 15), { code: "TOO_LARGE" }],
  ];
  for (const [call, error] of faults) {
    assert.throws(call, error, String(call));
    assert.equal(String(board), before);
  }
});

test("an option that would be ignored is a TypeError", () => {
  const request = { rows: 5, cols: 5, par: 3 };
  for (const call of [
    () => Board.blank(2, 2, { links: [{ from: [0, 0], to: [1, 1], portal: "stop" }] }),
    () => Board.fromText("S.#", { symbols: new Map([["#", Tile.Ice]]) }),
    () => Board.fromText("S.#", { symbols: { "#": { tile: Tile.Ice, goal: true } } }),
    () => Board.fromText("S.G").route(new Map([["goalRule", "rest"]])),
    () => new Board([[7]], { legend: new Map([[7, Tile.Ice]]) }),
    () => generate({ ...request, pieces: [{ tile: Tile.Stop, count: 1, gem: true }] }),
    () => generate({ ...request, oneRoute: "no" }),
  ]) {
    assert.throws(call, TypeError);
  }
});
