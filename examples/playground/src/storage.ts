// Keeps the state, and each control marked data-keep, across a reload. Every tab has its own copy,
// and a new tab starts from the last one saved.

import { Board } from "maze3";
import { notify } from "./dom";
import { refresh, state } from "./state";

const KEY = "maze3 playground 1";

type Control = HTMLInputElement & HTMLDetailsElement;

const controls = () => [...document.querySelectorAll<Control>("[data-keep]")];

function property(control: Control): "open" | "checked" | "value" {
  if (control.tagName === "DETAILS") return "open";
  return control.matches("[type=checkbox], [type=radio]") ? "checked" : "value";
}

function save(): void {
  const values = Object.fromEntries(controls().map((it) => [it.id, it[property(it)]]));
  const saved = JSON.stringify({ state, values });
  sessionStorage.setItem(KEY, saved);
  localStorage.setItem(KEY, saved);
}

function restore(): void {
  const text = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
  if (text === null) return;
  const saved = JSON.parse(text);
  // An earlier release wrote the same level in other words, which would pass for an edit. This
  // throws on what cannot be shown, before anything has changed.
  const history = saved.state.history.map((it: string) => String(Board.fromText(it)));
  Object.assign(state, saved.state, { history });
  refresh();
  const known = controls().filter((it) => it.id in saved.values);
  for (const it of known) Object.assign(it, { [property(it)]: saved.values[it.id] });
  for (const it of known) it.dispatchEvent(new Event("input", { bubbles: true }));
}

export function keepWork(): void {
  try {
    restore();
  } catch (error) {
    notify(`Earlier work could not be opened: ${(error as Error).message}`, "bad");
  }
  // Saving takes too long to follow each cell of a stroke.
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  addEventListener("beforeunload", (event) => {
    try {
      save();
    } catch {
      // The browser then asks before it leaves.
      event.preventDefault();
    }
  });
}
