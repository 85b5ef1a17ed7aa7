// Room in the library's memory for the arguments and results of one call.

import * as C from "./header.js";
import { allocated, check, failure, heap, lib, readText } from "./wasm.js";

/** Bytes that every call reuses. They only grow. */
class Buffer {
  address = 0;
  size = 0;

  constructor() {
    this.reserve(4096);
  }

  /** The address of at least that many bytes. What they held may be lost. */
  reserve(size: number): number {
    if (size > this.size) {
      if (size >= 2 ** 31) throw failure(C.ERR_OUT_OF_MEMORY);
      const address = allocated(lib.wasm_alloc(size));
      lib.wasm_free(this.address, this.size);
      this.address = address;
      this.size = size;
    }
    return this.address;
  }
}

/** For a grid, text, letters or pieces. */
export const input = new Buffer();
/** For a list of cells or symbols, beside that. */
export const list = new Buffer();
/** For a string, table or trail. */
export const output = new Buffer();

/** A struct that is passed in, a struct or numbers that come out, and a length that comes out. */
export const IN = allocated(lib.wasm_alloc(512));
export const OUT = IN + 256;
export const LENGTH = IN + 504;

/** The 32-bit field at that offset. A cost or coordinate of 2^32 - 1 reads as -1. */
export function field(address: number, offset = 0): number {
  return heap.i32[(address + offset) >>> 2];
}

export function setField(address: number, offset: number, value: number): void {
  heap.i32[(address + offset) >>> 2] = value;
}

/** Makes a call that fills `output` and LENGTH, again if it did not fit. Gives the length. */
export function fill(
  itemSize: number,
  call: (address: number, capacity: number) => number,
  verify: (status: number) => unknown = check,
): number {
  const attempt = () => call(output.address, Math.floor(output.size / itemSize));
  let status = attempt();
  if (status === C.ERR_BUFFER_TOO_SMALL) {
    // A string needs one more for its NUL.
    output.reserve((field(LENGTH) + 1) * itemSize);
    status = attempt();
  }
  verify(status);
  return field(LENGTH);
}

export function readItems<T>(
  first: number,
  count: number,
  size: number,
  read: (address: number) => T,
): T[] {
  const items: T[] = [];
  for (let i = 0; i < count; i++) items.push(read(first + i * size));
  return items;
}

/** The letters in `output`. A decoder's call alone costs more than a game-sized search. */
export function readLetters(length: number): string {
  if (length > 64) return readText(output.address, length);
  const { u8 } = heap;
  const end = output.address + length;
  let letters = "";
  let at = output.address;
  for (; at + 4 <= end; at += 4) {
    letters += String.fromCharCode(u8[at], u8[at + 1], u8[at + 2], u8[at + 3]);
  }
  for (; at < end; at++) letters += String.fromCharCode(u8[at]);
  return letters;
}

export function writeLetters(letters: string): number {
  if (typeof letters !== "string") throw new TypeError('moves must be a string, such as "lul"');
  const address = input.reserve(letters.length);
  const { u8 } = heap;
  // Saturating keeps a wide character from passing as a letter.
  for (let i = 0; i < letters.length; i++) u8[address + i] = Math.min(letters.charCodeAt(i), 255);
  return address;
}
