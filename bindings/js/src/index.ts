export { Board, type TextOptions, type TileOptions } from "./board.js";
export { type ErrorCode, Maze3Error, TextError } from "./error.js";
export { type Flips, flipTile } from "./flip.js";
export { type Demand, GaveUpError, generate, LevelGenerator, type Progress } from "./generator.js";
export type { Grid, Legend, Walls } from "./grid.js";
export { Mark } from "./header.js";
export type { Rules, Settings } from "./level.js";
export { solve, stopDistance } from "./maze.js";
export type { Lap, Outcome, PlayEvent, Step } from "./play.js";
export type { Query } from "./query.js";
export type {
  Analysis,
  AnalysisOptions,
  CostTable,
  HintTable,
  Layers,
  Route,
} from "./questions.js";
export type { LevelRequest, Piece } from "./request.js";
export type { Symbols } from "./text.js";
export type {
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
  WinRule,
} from "./types.js";
export { Tile } from "./types.js";
