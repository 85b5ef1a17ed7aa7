// Bounds the library's memory without asking anyone to free it.
//
// The garbage collector cannot see into WebAssembly, and finalizers never run during a loop. So
// only the newest objects live there. An older one is evicted into an ordinary JavaScript value,
// which is collected like any other, and is restored if it is used again.

export interface Resident {
  /** Its share of the pool's capacity. */
  readonly weight: number;
  /** Saves what is needed to restore it, and frees its memory. It uses the shared buffers. */
  evict(): void;
}

/** The newest few stay whatever they weigh, so that a call can use two at once. */
const ALWAYS_KEPT = 4;

export class Pool {
  readonly #oldestFirst: Resident[] = [];
  #room: number;

  constructor(capacity: number) {
    this.#room = capacity;
  }

  /** Evicts until there is room. Call it before writing any argument, and before allocating. */
  makeRoom(): void {
    while (this.#room < 0 && this.#oldestFirst.length > ALWAYS_KEPT) {
      const oldest = this.#oldestFirst.shift() as Resident;
      try {
        oldest.evict();
      } catch (error) {
        this.#oldestFirst.push(oldest);
        throw error;
      }
      this.#room += oldest.weight;
    }
  }

  add(resident: Resident): void {
    this.#oldestFirst.push(resident);
    this.#room -= resident.weight;
  }

  /** Evicts a resident now, if it still is one. */
  evict(resident: Resident): void {
    const index = this.#oldestFirst.lastIndexOf(resident);
    if (index < 0) return;
    resident.evict();
    this.#oldestFirst.splice(index, 1);
    this.#room += resident.weight;
  }

  /** Adds to the room that is left, or takes from it. */
  adjust(room: number): void {
    this.#room += room;
  }
}
