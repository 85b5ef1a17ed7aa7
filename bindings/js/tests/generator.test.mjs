import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, GaveUpError, generate, LevelGenerator, Tile } from "maze3";

const count = (board, tile) => board.tiles().filter((it) => it === tile).length;

test("a level meets the request, and its seed picks it", () => {
  const request = { rows: 9, cols: 11, par: 12, seed: 5 };
  const level = generate(request);
  const { cost, optimalRoutes, softLocks } = level.analyze();
  assert.deepEqual([level.rows, level.cols, cost, optimalRoutes, softLocks], [9, 11, 12, 1, 0]);
  assert.equal(String(generate({ ...request, seed: 5n })), String(level));
  assert.notEqual(String(generate({ ...request, seed: 2 ** 32 + 5 })), String(level));
});

test("every field reaches the library", () => {
  const rules = { edge: "wrap", goalRule: "rest", costRule: "cells" };
  const keepBare = [0, 1, 2, 3, 4, 5, 6, 7].map((col) => [0, col]);
  const pieces = [
    { tile: Tile.Wall, count: 9 },
    { tile: Tile.Stop, count: 2 },
  ];
  const level = generate({
    rows: 8,
    cols: 8,
    par: 30,
    maxPar: 40,
    pieces,
    keepBare,
    portalPairs: 1,
    portalRule: "stop",
    allUsed: true,
    ...rules,
  });
  for (const [name, value] of Object.entries(rules)) assert.equal(level[name], value);
  assert.ok(level.par() >= 30 && level.par() <= 40);
  assert.deepEqual([count(level, Tile.Wall), count(level, Tile.Stop)], [9, 2]);
  assert.deepEqual(
    level.links().map((link) => link.rule),
    ["stop", "stop"],
  );
  assert.match(String(level), /^\.{8}\n/);
  const stops = level.trail(level.route().letters).filter(({ at }) => level.get(at) === Tile.Stop);
  assert.equal(new Set(stops.map(({ at }) => String(at))).size, 2);

  const loose = { oneRoute: false, noSoftLocks: false, lastGemWins: true };
  const paint = {
    rows: 3,
    cols: 4,
    par: 1,
    maxPar: 20,
    pieces: [{ tile: Tile.Gem, count: "fill" }],
    ...loose,
  };
  const painted = generate(paint);
  assert.ok(painted.goals.length === 0 && painted.gems > 7);
  assert.throws(() => generate({ ...paint, boardBudget: 1, budget: 1e6 }), {
    name: "GaveUpError",
    message: /board budget/,
  });
  assert.equal(generate({ rows: 8, cols: 8, par: "hardest", maxPar: 9 }).par(), 9);
});

test("slices, evictions and later changes to the request do not change the level", () => {
  const template = Board.blank(12, 12, { start: [0, 0] });
  const request = { template, par: 40, pieces: [{ tile: Tile.Stop, count: 2 }] };
  const wanted = String(generate(request));
  const generator = new LevelGenerator({ ...request, pieces: new Proxy(request.pieces, {}) });
  template.start = [5, 5];
  request.pieces[0].count = 3;
  assert.deepEqual([generator.level(), generator.nearest()], [null, null]);
  let slices = 0;
  for (let last = generator.run(2e4); last.state === "searching"; last = generator.run(2e4)) {
    if (slices++ > 3) continue;
    for (let i = 0; i < 40; i++) new LevelGenerator({ rows: 5, cols: 5, par: 3 });
    assert.deepEqual(generator.run(0), last);
  }
  assert.ok(slices > 3);
  assert.equal(String(generator.level()), wanted);
  assert.deepEqual(generator.level().start, [0, 0]);
});

test("a near miss is an error that carries it", () => {
  const request = { rows: 5, cols: 5, par: 20, budget: 1e6 };
  const { state, budget, boards } = new LevelGenerator(request).run(Infinity);
  assert.deepEqual([state, budget, boards > 10], ["gaveUp", 1e6, true]);
  assert.throws(
    () => generate(request),
    (error) =>
      error instanceof GaveUpError && error.unmet.includes("par") && error.nearest.par() < 20,
  );
});

test("a bad request is refused by name", () => {
  const request = { rows: 3, cols: 3, par: 2 };
  assert.throws(() => generate({ ...request, pieces: [{ tile: 1, count: 99 }] }), {
    code: "BAD_REQUEST",
    message: /cells/,
  });
  assert.throws(() => generate({ ...request, par: undefined }), /par must be/);
  assert.throws(() => generate({ ...request, seed: 0.5 }), /seed must be/);
  assert.throws(() => generate({ ...request, walls: 3 }), /not "walls"/);
  assert.throws(() => generate({ par: 2, template: "S.G" }), /must be a Board/);
});
