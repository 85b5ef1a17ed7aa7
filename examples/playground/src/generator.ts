// The form that generates a level.

import { Board, type Demand, type Piece, Tile } from "maze3";
import { Background } from "./background";
import { byId, count, html, icon, input, say, sentence, set } from "./dom";
import type { Input, Result } from "./jobs";
import { commit, level, levelText, MAX_SIDE } from "./state";

/** Work for some twenty seconds. */
const BUDGET = 2e10;

/** Each field's sprite and name, and the tiles that its number is shared out among. */
const PIECES: [sprite: string, name: string, tiles: Tile[]][] = [
  ["stop", "Stops", [Tile.Stop]],
  ["pit", "Pits", [Tile.Pit]],
  ["arrow", "Arrows", [Tile.ArrowDown, Tile.ArrowLeft, Tile.ArrowRight, Tile.ArrowUp]],
  ["mirror", "Mirrors", [Tile.MirrorSlash, Tile.MirrorBackslash]],
  ["portal", "Portal pairs", []],
  ["gem", "Gems", [Tile.Gem]],
  ["lock", "Locks, each with a key", [Tile.Lock]],
  ["gate", "Gates", [Tile.Gate]],
  ["crack", "Cracks", [Tile.Crack]],
];

const MISSES: Record<Demand, string> = {
  par: "",
  oneRoute: ", with several best routes",
  noSoftLocks: ", with soft-locks",
  allUsed: ", with unused tiles",
  noIdleWalls: ", with walls that no ball meets",
  decisions: ", with too few decisions",
};

const number = (id: string) => input(id).valueAsNumber || 0;
const random = (bound: number) => Math.floor(Math.random() * bound);

function pieces(): Piece[] {
  const placed = PIECES.flatMap(([sprite, , tiles]) => {
    const length = tiles.length && number(`new-${sprite}`);
    return Array.from({ length }, () => tiles[random(tiles.length)]);
  });
  const counted = [...new Set(placed)].map((tile) => ({
    tile,
    count: placed.filter((it) => it === tile).length,
  }));
  return [...counted, { tile: Tile.Key, count: number("new-lock") }];
}

function request(): Input<"generate"> {
  const { edge, goalRule } = level();
  const size = { rows: number("new-rows"), cols: number("new-cols") };
  return {
    ...(input("fill-in").checked ? { template: levelText() } : size),
    ...{ edge, goalRule, par: number("new-par"), seed: random(2 ** 32), budget: BUDGET },
    pieces: pieces(),
    portalPairs: number("new-portal"),
    oneRoute: input("one-route").checked,
    noSoftLocks: input("no-soft-locks").checked,
    allUsed: input("all-used").checked,
  };
}

const searcher = new Background();
let isRunning = false;
let latest: Result<"generate"> | undefined;

function setRunning(running: boolean): void {
  isRunning = running;
  byId("generate").textContent = running ? "Stop" : "Generate";
  set(byId("progress"), { value: 0 }).hidden = !running;
  byId("nearest").hidden = running || !latest?.nearest;
}

function describeNearest(): string {
  if (!latest?.nearest) return "There is no level to offer yet.";
  return `The nearest has par ${latest.par}${latest.unmet.map((it) => MISSES[it]).join("")}.`;
}

function takeNearest(): void {
  if (latest?.nearest) commit(Board.fromText(latest.nearest));
  latest = undefined;
  setRunning(false);
  byId("stage").scrollIntoView({ block: "nearest" });
}

function hear(progress: Result<"generate">): void {
  latest = progress;
  const tried = count(progress.boards, "boards");
  if (progress.state === "searching") {
    set(byId("progress"), { value: progress.work / progress.budget });
    say("generator-status", `Tried ${tried}. ${describeNearest()}`);
  } else if (progress.state === "found") {
    takeNearest();
    say("generator-status", `Found after ${tried}.`, "good");
  } else {
    setRunning(false);
    const nearest = progress.nearest ? ` ${describeNearest()}` : "";
    say("generator-status", `Gave up after ${tried}: ${progress.advice}.${nearest}`, "warn");
  }
}

function fail(cause: string): void {
  setRunning(false);
  say("generator-status", sentence(cause), "bad");
}

export function startGenerator(): void {
  for (const [sprite, name] of PIECES) {
    const field = { type: "number", id: `new-${sprite}`, min: 0, max: MAX_SIDE ** 2, value: 0 };
    const control = html("input", { ...field, "aria-label": name, "data-keep": "" });
    byId("pieces").append(html("label", { title: name }, icon(sprite), control));
  }
  const sizes = [input("new-rows"), input("new-cols")];
  for (const size of sizes) size.max = String(MAX_SIDE);
  input("fill-in").oninput = () => {
    for (const size of sizes) size.disabled = input("fill-in").checked;
  };
  byId("nearest").onclick = () => {
    byId("generate").focus();
    takeNearest();
    say("generator-status", "");
  };
  // Stopping must not wait for the fields to be valid.
  byId("generate").onclick = (event) => {
    if (!isRunning) return;
    event.preventDefault();
    searcher.stop();
    setRunning(false);
    say("generator-status", `Stopped. ${describeNearest()}`, "warn");
  };
  byId("generator").onsubmit = (event) => {
    event.preventDefault();
    latest = undefined;
    setRunning(true);
    say("generator-status", "Searching…");
    searcher.run("generate", request(), { hear, fail });
  };
}
