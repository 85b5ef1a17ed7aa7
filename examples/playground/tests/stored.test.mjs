// What earlier releases of the page stored.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Board } from "maze3";
import { address, press, shows, test } from "./support.mjs";

const stored = (name) =>
  readFileSync(new URL(`../../../tests/stored/${name}`, import.meta.url), "utf8");
const inProgress = String(Board.fromText(stored("level-text-2.txt")));

test("a link of version 1 opens", async (page) => {
  await page.goto(address + stored("playground-link-1.txt").trim());
  await shows(page, "text", inProgress);
});

test("saved work of version 1 opens, with its history, moves and controls", async (page) => {
  await page.addInitScript(
    (work) => sessionStorage.setItem("maze3 playground 1", work),
    stored("playground-work-1.json"),
  );
  await page.reload();
  await shows(page, "text", /^S\.\$\.\n#\.\.\.\n\.G\.\.\n/);
  await shows(page, "spent", "3 cells");
  await shows(page, "new-par", "9");
  assert.equal(await page.isChecked("#show-locks"), false);
  await page.click("#edit-mode");
  await press(page, "Control+z");
  await shows(page, "text", /^\.G\.\.S#o\n/);
  assert.equal(String(Board.fromText(await page.inputValue("#text"))), inProgress);
});
