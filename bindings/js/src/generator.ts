import { Board, handleOf } from "./board.js";
import { Maze3Error } from "./error.js";
import * as C from "./header.js";
import { field, IN, LENGTH, OUT } from "./memory.js";
import { Pool, type Resident } from "./pool.js";
import { copyRequest, type LevelRequest, writeRequest } from "./request.js";
import { amount, namesOfBits } from "./values.js";
import { allocated, check, failure, heap, lib, readCString } from "./wasm.js";

/** A part of a request, by its name there. */
export type Demand = (typeof C.DEMAND_WORDS)[number];

export interface Progress {
  state: (typeof C.STATE_WORDS)[number];
  /** The work spent. The last board can take it a little past the budget. */
  work: number;
  budget: number;
  /** How many boards have been tried. */
  boards: number;
  /** The par of the nearest level so far, or `null` until some board has been solvable. */
  par: number | null;
  /** What that level misses. */
  unmet: Demand[];
  /** Why no level meets the request so far, and what would help. It is empty if a level does. */
  advice: string;
}

function run(generator: number, work: number): Progress {
  check(lib.generator_run(generator, amount(work, "work"), OUT));
  check(lib.generator_advice(generator, LENGTH));
  const read = (offset: number) => Number(heap.view.getBigUint64(OUT + offset, true));
  return {
    state: C.STATE_WORDS[field(OUT, C.Progress.state)],
    work: read(C.Progress.work),
    budget: read(C.Progress.budget),
    boards: read(C.Progress.boards),
    par: field(OUT, C.Progress.par) >>> 0 || null,
    unmet: namesOfBits(field(OUT, C.Progress.unmet), C.DEMAND_WORDS),
    advice: readCString(field(LENGTH) >>> 0),
  };
}

/** A search that is under way, in the library's memory. */
class Search implements Resident {
  readonly weight = 1;
  address = 0;

  evict(): void {
    lib.generator_free(this.address);
    this.address = 0;
  }
}

// A search leaves when it ends or is dropped, so this fills only if a loop that never yields
// abandons that many. One that is evicted and then used has to be run again from its start.
const pool = new Pool(1024);
const dropped = new FinalizationRegistry((search: Search) => pool.evict(search));

/** A search for a level that can be run a little at a time. It needs no freeing. */
export class LevelGenerator {
  readonly #request: LevelRequest;
  readonly #search = new Search();
  #progress: Progress;
  /** The nearest level, once the search has ended. */
  #result: Board | null = null;

  constructor(request: LevelRequest) {
    this.#request = copyRequest(request);
    this.#progress = run(this.#start(0), 0);
    // It needs no memory until it runs.
    pool.evict(this.#search);
    dropped.register(this, this.#search);
  }

  /** Puts the search in the library's memory, with that much work done. */
  #start(work: number): number {
    pool.makeRoom();
    const generator = allocated(lib.generator_new());
    try {
      writeRequest(this.#request);
      const status = lib.generator_start(generator, IN, OUT);
      if (status < 0) throw failure(status, undefined, readCString(field(OUT) >>> 0));
      run(generator, work);
    } catch (error) {
      lib.generator_free(generator);
      throw error;
    }
    pool.add(this.#search);
    this.#search.address = generator;
    return generator;
  }

  get #address(): number {
    return this.#search.address || this.#start(this.#progress.work);
  }

  /** Searches until that much more work is spent: at first about 2 ms. `Infinity` runs to the end. */
  run(work: number = C.SLICE): Progress {
    if (amount(work, "work") > 0 && this.#progress.state === "searching") {
      const progress = run(this.#address, work);
      if (progress.state !== "searching") {
        this.#result = this.#copyNearest(progress);
        pool.evict(this.#search);
      }
      this.#progress = progress;
    }
    return { ...this.#progress, unmet: [...this.#progress.unmet] };
  }

  /** The nearest level so far, which can be won but may miss the request. */
  nearest(): Board | null {
    return this.#result?.clone() ?? this.#copyNearest(this.#progress);
  }

  #copyNearest({ par }: Progress): Board | null {
    if (par === null) return null;
    const [generator, level] = [this.#address, Board.blank(1, 1)];
    handleOf(level).load((board) => check(lib.generator_level(generator, board)));
    return level;
  }

  /** The level, if it meets the request. */
  level(): Board | null {
    return this.run(0).unmet.length === 0 ? this.nearest() : null;
  }
}

/** The budget was spent, and no level met the request. */
export class GaveUpError extends Maze3Error {
  override name = "GaveUpError";

  constructor(
    readonly nearest: Board | null,
    readonly unmet: Demand[],
    advice: string,
  ) {
    super("NO_LEVEL", `no level met the request within its budget: ${advice}`);
  }
}

/** Makes a level, or throws {@link GaveUpError}. That can take seconds. */
export function generate(request: LevelRequest): Board {
  const generator = new LevelGenerator(request);
  const { unmet, advice } = generator.run(Infinity);
  const level = generator.level();
  if (level === null) throw new GaveUpError(generator.nearest(), unmet, advice);
  return level;
}
