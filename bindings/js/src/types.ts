import * as C from "./generated/header.js";

/** A place on a board, counted from 0 at the top left. */
export type Cell = readonly [row: number, col: number];

export type Letter = "d" | "l" | "r" | "u";

/** At the edge the ball rests, falls off, or rolls in from the far side. */
export type Edge = "wall" | "fall" | "wrap";

/** After a portal the ball rolls on from the exit, or rests on it. */
export type PortalRule = "roll" | "stop";

/** A goal catches the ball in passing, or the ball must come to rest on it. */
export type GoalRule = "catch" | "rest";

/** A route costs the cells that it rolls, or the moves that it makes. */
export type CostRule = "cells" | "moves";

/** Whether the moves that were applied have ended the game. */
export type GameStatus = "playing" | "won" | "lost";

/** A one-way portal. */
export interface Link {
  from: Cell;
  to: Cell;
  rule?: PortalRule;
}

/** One kind from {@link Tile}, with `|` and any of its flags. */
export type Tile = number;

export const Tile = {
  Ice: C.TILE_ICE,
  Wall: C.TILE_WALL,
  Stop: C.TILE_STOP,
  Pit: C.TILE_PIT,
  ArrowDown: C.TILE_ARROW_DOWN,
  ArrowLeft: C.TILE_ARROW_LEFT,
  ArrowRight: C.TILE_ARROW_RIGHT,
  ArrowUp: C.TILE_ARROW_UP,
  MirrorSlash: C.TILE_MIRROR_SLASH,
  MirrorBackslash: C.TILE_MIRROR_BACKSLASH,
  Lock: C.TILE_LOCK,
  Gate: C.TILE_GATE,
  Crack: C.TILE_CRACK,
  /** `tile & Tile.KindMask` is the kind. All that follow are flags. */
  KindMask: C.TILE_KIND_MASK,
  NoExitBottom: C.NO_EXIT_BOTTOM,
  NoExitLeft: C.NO_EXIT_LEFT,
  NoExitRight: C.NO_EXIT_RIGHT,
  NoExitTop: C.NO_EXIT_TOP,
  NoEntryBottom: C.NO_ENTRY_BOTTOM,
  NoEntryLeft: C.NO_ENTRY_LEFT,
  NoEntryRight: C.NO_ENTRY_RIGHT,
  NoEntryTop: C.NO_ENTRY_TOP,
  Gem: C.ITEM_GEM,
  Key: C.ITEM_KEY,
} as const;

/** The bits of an analysis's marks. */
export const Mark = {
  /** The start, or a cell where moves from the start rest or reach a goal. */
  Position: C.MARK_POSITION,
  /** A position from which no goal can be reached. */
  SoftLock: C.MARK_SOFT_LOCK,
  /** A position on which a least-cost route starts, rests or ends. */
  Optimal: C.MARK_OPTIMAL,
} as const;
