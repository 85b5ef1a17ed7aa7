// A maze3_board that needs no freeing.

import { field, fill, input, LENGTH, OUT, output } from "./memory.js";
import { Pool, type Resident } from "./pool.js";
import { allocated, check, heap, lib } from "./wasm.js";

/** A board weighs its cells, and this much for what even the smallest needs. */
const OVERHEAD = 1024;
export const pool = new Pool(2 ** 23);
/** A board that is used after its eviction shows that the pool is too small. It may gain this much. */
let growthLeft = 2 ** 28;

export class Handle implements Resident {
  rows = 0;
  cols = 0;
  #address = 0;
  #saved: Uint8Array | null = null;
  #hasReturned = false;

  get weight(): number {
    return this.rows * this.cols + OVERHEAD;
  }

  /** Getting this can use the shared buffers, so it comes before writing any argument. */
  get address(): number {
    if (this.#saved) this.#restore(this.#saved);
    return this.#address;
  }

  /** Loads a level by one call, which leaves the board as it was if it fails. */
  load(load: (board: number) => void): void {
    if (this.rows === 0) {
      this.#replace(load);
      return;
    }
    load(this.address);
    this.#measure();
  }

  /** Loads a level by several calls. They work on a clone, in case one of them throws. */
  loadInSteps(load: (board: number) => void): void {
    this.#replace((board) => {
      if (this.rows > 0) check(lib.board_clone(board, this.address));
      load(board);
    });
  }

  #replace(load: (board: number) => void): void {
    pool.makeRoom();
    const board = allocated(lib.board_new());
    try {
      load(board);
    } catch (error) {
      lib.board_free(board);
      throw error;
    }
    if (this.#address === 0) pool.add(this);
    lib.board_free(this.#address);
    this.#address = board;
    this.#saved = null;
    this.#measure();
  }

  #measure(): void {
    const { weight } = this;
    check(lib.board_size(this.#address, OUT, OUT + 4));
    this.rows = field(OUT);
    this.cols = field(OUT + 4);
    pool.adjust(weight - this.weight);
  }

  evict(): void {
    const board = this.#address;
    output.reserve(2 * this.weight);
    const length = fill(1, (bytes, capacity) => lib.board_save(board, bytes, capacity, LENGTH));
    this.#saved = heap.u8.slice(output.address, output.address + length);
    lib.board_free(board);
    this.#address = 0;
  }

  #restore(saved: Uint8Array): void {
    const growth = this.#hasReturned ? 0 : Math.min(this.weight, growthLeft);
    this.#hasReturned = true;
    growthLeft -= growth;
    pool.adjust(growth);
    this.#replace((board) => {
      const bytes = input.reserve(saved.length);
      heap.u8.set(saved, bytes);
      check(lib.board_restore(board, bytes, saved.length));
    });
  }
}
