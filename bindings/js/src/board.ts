import { placeBall, readBalls, removeBall } from "./balls.js";
import {
  checkTiles,
  type Grid,
  type Legend,
  translate,
  type Walls,
  writeTiles,
  writeWalls,
} from "./grid.js";
import { Handle } from "./handle.js";
import * as level from "./level.js";
import { RULES, type Rules, SETTINGS, type Settings, setRules, setUp } from "./level.js";
import { field, IN, OUT } from "./memory.js";
import { type Lap, lap, type Outcome, play, type Step, trail } from "./play.js";
import type { Query } from "./query.js";
import type { Analysis, CostTable, HintTable, Layers, Route } from "./questions.js";
import * as ask from "./questions.js";
import { readLevel, type Symbols, writeLevel } from "./text.js";
import type {
  Ball,
  BallRole,
  Cell,
  CostRule,
  Edge,
  GameStatus,
  GoalRule,
  Letter,
  Link,
  MoveRule,
  PortalRule,
  Tile,
  WinRule,
} from "./types.js";
import { checkKeys, coordinate, gameStatuses, mistake, tileBits, whole } from "./values.js";
import { check, lib } from "./wasm.js";

export interface TileOptions extends Settings {
  /** Without one, the grid's values are tiles: 0 is ice and 1 is a wall. */
  legend?: Legend;
}

/** The rules are for text that does not state its own. */
export interface TextOptions extends Rules {
  symbols?: Symbols;
}

const TILE_OPTIONS = [...SETTINGS, "legend"];
const TEXT_OPTIONS = [...RULES, "symbols"];
/** Stands for the grid of a board that is about to be loaded in another way. */
const LATER: Grid = [];

const isEmpty = (options: object) => Object.keys(options).length === 0;

/** For the rest of this package. */
export let handleOf: (board: Board) => Handle;

/**
 * A level, the status of the game on it, and the game's rules for levels that state none. It needs
 * no freeing.
 * After any error it is as it was.
 */
export class Board {
  readonly #handle = new Handle();

  static {
    handleOf = (board) => {
      if (board instanceof Board) return board.#handle;
      throw mistake("a board", "a Board", board);
    };
  }

  constructor(grid: Grid, options?: TileOptions) {
    if (grid !== LATER) this.load(grid, options);
  }

  static fromWalls(grid: Walls, settings?: Settings): Board {
    return new Board(LATER).loadWalls(grid, settings);
  }

  static fromText(text: string, options?: TextOptions): Board {
    return new Board(LATER).read(text, options);
  }

  /** Bare ice. */
  static blank(rows: number, cols: number, settings: Settings = {}): Board {
    checkKeys(settings, SETTINGS);
    return new Board(LATER).#replace(settings, (board) =>
      lib.board_load_blank(board, whole(rows, "rows"), whole(cols, "cols")),
    );
  }

  /** Loads a level as `new Board` does, by the rules that were last set. In a loop, this is faster. */
  load(grid: Grid, options: TileOptions = {}): this {
    checkKeys(options, TILE_OPTIONS);
    const { legend, ...settings } = options;
    const tiles = legend === undefined ? grid : translate(grid, legend);
    return this.#replace(settings, (board) => {
      writeTiles(tiles);
      return checkTiles(lib.board_load_tiles(board, IN, 0, 0));
    });
  }

  /** Likewise, as `Board.fromWalls` does. */
  loadWalls(grid: Walls, settings: Settings = {}): this {
    checkKeys(settings, SETTINGS);
    return this.#replace(settings, (board) => {
      writeWalls(grid);
      return lib.board_load_walls(board, IN);
    });
  }

  /** Likewise, as `Board.fromText` does. */
  read(text: string, options: TextOptions = {}): this {
    checkKeys(options, TEXT_OPTIONS);
    const { symbols, ...rules } = options;
    const load = (board: number) => readLevel(board, text, symbols);
    if (isEmpty(rules)) this.#handle.load(load);
    else {
      this.#handle.loadInSteps((board) => {
        setRules(board, rules);
        load(board);
      });
    }
    return this;
  }

  /** Takes another board's level and status, as for undo. The game's rules stay this board's. */
  copyFrom(other: Board): this {
    // Restoring the other board could evict this one, so it is not loaded in place.
    this.#handle.loadInSteps((board) => check(lib.board_copy(board, handleOf(other).address)));
    return this;
  }

  /** Another board that holds all the same. */
  clone(): Board {
    return new Board(LATER).#replace({}, (board) => lib.board_clone(board, this.#handle.address));
  }

  #replace(settings: Settings, load: (board: number) => number): this {
    this.#handle[isEmpty(settings) ? "load" : "loadInSteps"]((board) => {
      check(load(board));
      setUp(board, settings);
    });
    return this;
  }

  /** The level as text, which `Board.fromText` turns back into it. */
  toString(): string {
    return writeLevel(this.#handle.address, this.rows * this.cols);
  }

  /** The same text, so that `JSON.stringify` loses nothing. */
  toJSON(): string {
    return this.toString();
  }

  get rows(): number {
    return this.#handle.rows;
  }

  get cols(): number {
    return this.#handle.cols;
  }

  get(cell: Cell): Tile {
    check(lib.board_get(this.#handle.address, coordinate(cell, 0), coordinate(cell, 1), OUT), cell);
    return field(OUT) & 0xffff;
  }

  /** Replaces a cell's tile. Links to and from the cell stay. */
  set(cell: Cell, tile: Tile): void {
    const board = this.#handle.address;
    check(
      lib.board_set(board, coordinate(cell, 0), coordinate(cell, 1), tileBits(tile, cell)),
      cell,
    );
  }

  /** A copy of every tile, row by row. */
  tiles(): Uint16Array {
    return level.readTiles(this.#handle.address, this.rows * this.cols);
  }

  /** Adds a one-way portal, in place of any that starts on the same cell. */
  link(from: Cell, to: Cell, rule?: PortalRule): void {
    level.addLink(this.#handle.address, { from, to, rule });
  }

  /** Removes the portal that starts on a cell, if there is one. */
  unlink(from: Cell): void {
    check(lib.board_unlink(this.#handle.address, coordinate(from, 0), coordinate(from, 1)), from);
  }

  /** A copy of every portal, in the order of their entrances. */
  links(): Required<Link>[] {
    return level.readLinks(this.#handle.address);
  }

  /** A copy of every ball, in the order of their names. */
  balls(): Ball[] {
    return readBalls(this.#handle.address);
  }

  /** Places the ball of that name, or with no name adds one. Gives its name. */
  placeBall(cell: Cell, role: BallRole, name?: string): string {
    return placeBall(this.#handle.address, cell, role, name);
  }

  /** Takes a ball out of the level. The others keep their names. */
  removeBall(name: string): void {
    removeBall(this.#handle.address, name);
  }

  /** Where the ball is. Of several, this is `"A"`. */
  get start(): Cell | null {
    return level.readStart(this.#handle.address);
  }

  set start(start: Cell | null) {
    level.setStart(this.#handle.address, start);
  }

  /** In row-major order, once each. To change them, assign a new array. */
  get goals(): readonly Cell[] {
    return Object.freeze(level.readGoals(this.#handle.address));
  }

  set goals(goals: readonly Cell[]) {
    level.setGoals(this.#handle.address, goals);
  }

  get edge(): Edge {
    return level.readEdge(this.#handle.address);
  }

  set edge(edge: Edge) {
    level.setEdge(this.#handle.address, edge);
  }

  get goalRule(): GoalRule {
    return level.readRules(this.#handle.address).goalRule;
  }

  set goalRule(goalRule: GoalRule) {
    setRules(this.#handle.address, { goalRule });
  }

  get costRule(): CostRule {
    return level.readRules(this.#handle.address).costRule;
  }

  set costRule(costRule: CostRule) {
    setRules(this.#handle.address, { costRule });
  }

  get moveRule(): MoveRule {
    return level.readRules(this.#handle.address).moveRule;
  }

  set moveRule(moveRule: MoveRule) {
    setRules(this.#handle.address, { moveRule });
  }

  get winRule(): WinRule {
    return level.readRules(this.#handle.address).winRule;
  }

  set winRule(winRule: WinRule) {
    setRules(this.#handle.address, { winRule });
  }

  /** How many keys the ball holds. */
  get keys(): number {
    return level.readKeys(this.#handle.address);
  }

  set keys(keys: number) {
    level.setKeys(this.#handle.address, keys);
  }

  /** Whether `apply` has won or lost the game. A load or a new start begins play again. */
  get gameStatus(): GameStatus {
    check(lib.board_game_status(this.#handle.address, OUT));
    return gameStatuses.word(field(OUT));
  }

  /** How many gems are still to be taken. */
  get gems(): number {
    check(lib.board_gems(this.#handle.address, OUT));
    return field(OUT);
  }

  /** The route of least cost, or `null` if there is none. */
  route(query?: Query): Route | null {
    return ask.route(this.#handle, query);
  }

  /** That route's cost alone, which is faster. */
  par(query?: Query): number | null {
    return ask.par(this.#handle, query);
  }

  /** For each cell, the cost if it were the only goal. Only one ball on a fixed board has tables. */
  costsFromStart(query?: Query): CostTable {
    return ask.costsFromStart(this.#handle, query);
  }

  /** For each cell, the cost and first letter if it were the start. */
  costsToGoal(query?: Query): HintTable {
    return ask.costsToGoal(this.#handle, query);
  }

  /** Counts the best routes and the decisions, and finds the positions and soft-locks. */
  analyze(options?: ask.AnalysisOptions): Analysis {
    return ask.analyze(this.#handle, options);
  }

  /** The gems that the ball can never take and the goals on which it can never win, if that is plain. */
  outOfReach(query?: Query): Cell[] {
    return ask.outOfReach(this.#handle, query);
  }

  /** A picture for people, with the route unless the options say otherwise. */
  draw(options?: Query & Layers): string {
    return ask.draw(this.#handle, options);
  }

  /** Where some letters would leave the ball. The board does not change. */
  play(moves: string, query?: Query): Outcome {
    return play(this.#handle, false, moves, query);
  }

  /** As `play`, and leaves the start, tiles and keys as the letters left them. */
  apply(moves: string, query?: Query): Outcome {
    return play(this.#handle, true, moves, query);
  }

  /** Each step that `play` makes, to animate. */
  trail(moves: string, query?: Query): Step[] {
    return trail(this.#handle, moves, query);
  }

  /** The steps of an endless move until it repeats itself, or `null` if the move ends. */
  lap(letter: Letter, query?: Query): Lap | null {
    return lap(this.#handle, letter, query);
  }
}
