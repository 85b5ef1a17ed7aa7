// The library's one instance, its memory, and its statuses as exceptions.

import { Maze3Error } from "./error.js";
import { BASE64 } from "./generated/wasm.js";
import * as C from "./header.js";
import type { Cell } from "./types.js";

interface Functions extends C.Functions {
  wasm_alloc(size: number): number;
  wasm_free(bytes: number, size: number): number;
}

function instantiate(): WebAssembly.Exports {
  const text = atob(BASE64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
}

const instance = instantiate();
const memory = instance.memory as WebAssembly.Memory;
const stackPointer = instance.__stack_pointer as WebAssembly.Global;
const stackTop: number = stackPointer.value;

/** Views of the memory. A call that grows it replaces them, so they are never kept across one. */
export const heap = {
  u8: new Uint8Array(memory.buffer),
  i32: new Int32Array(memory.buffer),
  view: new DataView(memory.buffer),
};

function renewViews(): void {
  heap.u8 = new Uint8Array(memory.buffer);
  heap.i32 = new Int32Array(memory.buffer);
  heap.view = new DataView(memory.buffer);
}

/** A panic is a trap here. It unwinds nothing, so its frames are dropped by hand. */
function recover(cause: unknown): unknown {
  stackPointer.value = stackTop;
  renewViews();
  if (!(cause instanceof WebAssembly.RuntimeError)) return cause;
  return Object.assign(failure(C.ERR_INTERNAL), { cause });
}

function guard(call: (...values: unknown[]) => number): typeof call {
  return (...values) => {
    try {
      const result = call(...values);
      if (heap.u8.length === 0) renewViews();
      return result;
    } catch (cause) {
      throw recover(cause);
    }
  };
}

const guarded = Object.entries(instance)
  .filter(([name]) => name.startsWith("maze3_"))
  .map(([name, call]) => [name.slice("maze3_".length), guard(call as () => number)]);

/** The C API, without its prefix. */
export const lib: Functions = Object.fromEntries(guarded);

const decoder = new TextDecoder();

export function readText(address: number, length: number): string {
  return decoder.decode(heap.u8.subarray(address, address + length));
}

export function readCString(address: number): string {
  return readText(address, heap.u8.indexOf(0, address) - address);
}

export function failure(status: number, cell?: Cell, cause?: string, subject?: string): Maze3Error {
  const code = C.ERRORS[String(status) as keyof typeof C.ERRORS];
  const message = cause ?? readCString(lib.status_message(status));
  return new Maze3Error(code, subject === undefined ? message : `${message}: ${subject}`, cell);
}

/** Throws an error, and is true unless the answer is `MAZE3_IMPOSSIBLE`. */
export function check(status: number, cell?: Cell): boolean {
  if (status < 0) throw failure(status, cell);
  return status === C.OK;
}

/** An address from the library, which is 0 when out of memory and negative past 2 GiB. */
export function allocated(address: number): number {
  if (address === 0) throw failure(C.ERR_OUT_OF_MEMORY);
  return address >>> 0;
}
