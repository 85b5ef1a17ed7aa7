import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Board, generate, Maze3Error } from "maze3";
import * as numbers from "../dist/header.js";
import { evict, root } from "./support.mjs";

const lines = readFileSync(`${root}/tests/vectors/vectors.txt`, "utf8")
  .split("\n")
  .filter((line) => line !== "" && !line.startsWith("#"));

const header = { ...numbers };
const number = (family, word) => header[`${family}_${word.toUpperCase()}`];
const word = (family, value) =>
  Object.keys(header)
    .find((name) => name.startsWith(`${family}_`) && header[name] === value)
    .slice(family.length + 1)
    .toLowerCase();
const bits = (events) => events.reduce((all, event) => all | number("EVENT", event), 0);
const steps = (list) => [
  list.length,
  ...list.flatMap((it) => [...it.at, it.heading, number("STEP", it.how), bits(it.events), it.ball]),
];

const pairs = (all) => all.flatMap((first, i) => (i % 2 ? [] : [[first, all[i + 1]]]));
const outcome = ({ at, moves, cells, end, heading, events, ball }) => [
  ...at,
  moves,
  cells,
  number("END", end),
  heading ?? "-",
  bits(events),
  ball,
];

function route(board, query) {
  const found = board.route(query);
  assert.equal(board.par(query), found?.cost ?? null);
  return [found?.cost ?? -1, found?.letters || "-"];
}

/** Each gives the board and the spare. */
const transfers = {
  new: (_, spare) => [Board.blank(1, 1), spare],
  copy: (board, spare) => [board.copyFrom(spare), spare],
  swap: (board, spare) => [spare, board],
  clone: (board) => [board, board.clone()],
  save: (board) => [board, evict(board.clone())],
  reread: (board, spare) => [board, spare.read(String(board))],
  generate(
    board,
    _,
    [
      rows,
      cols,
      par,
      seed,
      players,
      helpers,
      move,
      win,
      demands,
      minDecisions,
      symmetric,
      ...counts
    ],
  ) {
    const pieces = pairs(counts).map(([tile, count]) => ({ tile, count }));
    const balls = { players, helpers, moveRule: word("MOVE", move), winRule: word("WIN", win) };
    const symmetry = ["none", "leftRight", "topBottom", "halfTurn"][symmetric];
    const looks = { noIdleWalls: (demands & 16) !== 0, minDecisions, symmetry };
    return [board, generate({ rows, cols, par, seed, pieces, ...balls, ...looks })];
  },
};

const setters = {
  read: (board, _, text) => board.read(text.replaceAll("~", "\n")),
  set: (board, [row, col, tile]) => board.set([row, col], tile),
  level: (board, [, width, ...data]) => board.load({ data, width }),
  edge: (board, [rule]) => Object.assign(board, { edge: word("EDGE", rule) }),
  link: (board, [a, b, c, d, rule]) => board.link([a, b], [c, d], word("PORTAL", rule)),
  keys: (board, [keys]) => Object.assign(board, { keys }),
  rules: (board, [goal, cost]) =>
    Object.assign(board, { goalRule: word("GOAL", goal), costRule: word("COST", cost) }),
  ball_rules: (board, [move, win]) =>
    Object.assign(board, { moveRule: word("MOVE", move), winRule: word("WIN", win) }),
  place_ball: (board, [, row, col, role], text) =>
    board.placeBall([row, col], word("ROLE", role), text[0]),
  remove_ball: (board, _, name) => board.removeBall(name),
  start: (board, start) => Object.assign(board, { start }),
  goals: (board, all) => Object.assign(board, { goals: pairs(all) }),
};

const questions = {
  route: (board) => route(board),
  route_from: (board, _, start) => route(board, { start }),
  route_to: (board, _, goal) => route(board, { goals: [goal] }),
  route_by: (board, _, [goal, cost]) =>
    route(board, { goalRule: word("GOAL", goal), costRule: word("COST", cost) }),
  balls: (board) => [
    ...[number("MOVE", board.moveRule), number("WIN", board.winRule)],
    ...board.balls().flatMap(({ name, at, role }) => [name, ...at, number("ROLE", role)]),
  ],
  add_ball: (board, _, [row, col, role]) => [board.placeBall([row, col], word("ROLE", role))],
  draw: (board) => [board.draw().trimEnd().replaceAll("\n", "~")],
  from_start: (board) => [...board.costsFromStart().costs],
  to_goal(board) {
    const table = board.costsToGoal();
    const cells = [...table.costs.keys()].map((i) => [Math.floor(i / board.cols), i % board.cols]);
    const hints = cells.map((cell) => table.hint(cell) ?? "-");
    return [hints.join(""), ...cells.map((cell) => table.cost(cell) ?? -1)];
  },
  out_of_reach: (board) => [board.outOfReach().length, ...board.outOfReach().flat()],
  analyze(board, bits) {
    const parts = ["routes", "softLocks", "positions", "decisions"].filter(
      (_, bit) => (bits >> bit) & 1,
    );
    const { cost, optimalRoutes, positions, softLocks, decisions, marks } =
      parts.length > 0 ? board.analyze({ parts }) : board.analyze();
    return [cost ?? -1, optimalRoutes, positions, softLocks, decisions, marks.join("")];
  },
  play: (board, letters) => outcome(board.play(letters)),
  apply: (board, letters) => outcome(board.apply(letters)),
  trail: (board, letters) => steps(board.trail(letters)),
  lap(board, letter) {
    const lap = board.lap(letter);
    return [lap?.loopStart ?? 0, ...steps(lap?.steps ?? [])];
  },
  state: (board) => [
    number("GAME", board.gameStatus),
    ...[number("GOAL", board.goalRule), number("COST", board.costRule), number("EDGE", board.edge)],
    ...[...board.start, board.keys, board.gems, ...board.tiles()],
  ],
};

function answer(board, name, letters, numbers) {
  try {
    return questions[name](board, letters === "-" ? "" : letters, numbers).join(" ");
  } catch (error) {
    if (!(error instanceof Maze3Error)) throw error;
    return `error ${header[`ERR_${error.code}`]}`;
  }
}

/** `between` is given each board before every line. */
function run(between) {
  let boards = [Board.blank(1, 1), Board.blank(1, 1)];
  assert.ok(lines.length > 1000);
  for (const line of lines) {
    const [call, wanted] = line.split(" = ");
    const [name, ...words] = call.split(" ");
    const [[board, spare], numbers] = [boards.map(between), words.map(Number)];
    if (wanted !== undefined) assert.equal(answer(board, name, words[0], numbers), wanted, line);
    else if (name in transfers) boards = transfers[name](board, spare, numbers);
    else setters[name](board, numbers, words.join(" "));
  }
}

test("the shared vectors", () => run((board) => board));

test("the shared vectors, on boards that are evicted before every line", () => run(evict));
