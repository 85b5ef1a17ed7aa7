import * as C from "./header.js";

/** A place on a board, counted from 0 at the top left. */
export type Cell = readonly [row: number, col: number];

export type Letter = "d" | "l" | "r" | "u";

/** At the edge the ball rests, falls off, or rolls in from the far side. */
export type Edge = (typeof C.EDGE_WORDS)[number];

/** After a portal the ball rolls on from the exit, or rests on it. */
export type PortalRule = (typeof C.PORTAL_WORDS)[number];

/** A goal catches the ball in passing, or the ball must come to rest on it. */
export type GoalRule = (typeof C.GOAL_WORDS)[number];

/** A route costs the cells that it rolls, or the moves that it makes. */
export type CostRule = (typeof C.COST_WORDS)[number];

/** With several balls, a move rolls one of them, as in `"Bu"`, or all of them. */
export type MoveRule = (typeof C.MOVE_WORDS)[number];

/** With several players, all of them must reach a goal, or one is enough. */
export type WinRule = (typeof C.WIN_WORDS)[number];

/** A player must reach a goal, and a helper need not. A player that a goal has caught is home. */
export type BallRole = Exclude<(typeof C.ROLE_WORDS)[number], "none" | "start" | "goal">;

/** One of a level's balls. The start is the player `"A"`. */
export interface Ball {
  name: string;
  at: Cell;
  role: BallRole;
}

/** Whether the moves that were applied have ended the game. */
export type GameStatus = (typeof C.GAME_WORDS)[number];

/** A one-way portal. */
export interface Link {
  from: Cell;
  to: Cell;
  rule?: PortalRule;
}

/** One kind from {@link Tile}, with `|` and any of its flags. */
export type Tile = number;

export const Tile = C.Tile;
