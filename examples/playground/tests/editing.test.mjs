import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { Board } from "maze3";
import { address, holds, load, paste, place, press, shows, sprites, test } from "./support.mjs";

const choose = (page, tool) => page.getByTitle(tool, { exact: true }).first().click();
const click = async (page, row, col, options) =>
  page.mouse.click(...(await place(page, row, col)), options);

test("every example has one best route, and shows the library's findings", async (page) => {
  await shows(page, "routes", "1");
  for (const button of (await page.locator("#examples button").all()).slice(0, -1)) {
    await button.click();
    const { cost, optimalRoutes, softLocks } = Board.fromText(
      await page.inputValue("#text"),
    ).analyze();
    await page.waitForSelector("#report[aria-busy=false]");
    await shows(page, "par", `${cost} moves`);
    assert.deepEqual([optimalRoutes, await sprites(page, "soft-lock")], [1, softLocks]);
  }
});

test("findings follow the brush, and a stroke is undone whole", async (page) => {
  await load(page, "S....\n.....\n....G\n");
  await shows(page, "routes", "2");
  await page.mouse.move(...(await place(page, 0, 2)));
  await page.mouse.down();
  await shows(page, "text", /^S\.#/);
  await page.mouse.move(...(await place(page, 2, 2)));
  await shows(page, "verdict", "This level cannot be won.");
  await page.mouse.up();
  await holds(page, "S.#..\n..#..\n..#.G\n");
  await click(page, 2, 2);
  await shows(page, "verdict", "Best route: ↓ →");
  assert.match(await page.getAttribute("#route path", "d"), /^M-3.6 0L-3.6 83.6L160 83.6$/);
  await press(page, "Control+z Control+z");
  await holds(page, "S....\n.....\n....G\n");
  await page.click("#redo");
  await holds(page, "S.#..\n..#..\n..#.G\n");
  await click(page, 0, 0, { button: "right" });
  await shows(page, "verdict", "Place the start.");
});

test("every tool paints, and size and rules can be set", async (page) => {
  await load(page, "................\n................");
  const tools = ["Start", "Goal", "Wall", "Stop", "Pit", "Gate", "Crack", "Arrow left", "Arrow up"];
  tools.push("Arrow down", "Arrow right", "Mirror /", "Mirror \\", "Gem", "Key", "Lock");
  for (const [col, tool] of tools.entries()) {
    await choose(page, tool);
    await click(page, 0, col);
  }
  const others = {
    "Thin wall": [[1, 0.4]],
    "No exit": [[0.6, 1]],
    "No entry": [[1.4, 2]],
    "Portal pair": [
      [1, 3],
      [1, 5],
    ],
  };
  for (const [tool, places] of Object.entries({
    ...others,
    "One-way portal": [
      [1, 6],
      [1, 7],
    ],
  })) {
    await choose(page, tool);
    if (tool === "One-way portal") await page.check("#portal-stops");
    for (const at of places) await click(page, ...at);
  }
  await page.selectOption("#edge-rule", "wrap");
  await page.selectOption("#goal-rule", "rest");
  await page.selectOption("#cost-rule", "moves");
  await page.fill("#keys", "2");
  await page.fill("#rows", "3");
  await press(page, "Enter");
  const wanted = String.raw`SG#ox=%<^v>/\$kL
...1.1..........
................

edge: wrap
goal-rule: rest
cost-rule: moves
keys: 2
tile: 1,0 ice no-exit-right no-entry-right
tile: 1,1 ice no-exit-top
tile: 1,2 ice no-entry-bottom
link: 1,6 1,7 stop`;
  await holds(page, wanted);
  await page.fill("#cols", "4");
  await press(page, "Enter");
  await shows(page, "text", /^SG#o\n\.{4}\n\.{4}\n\n(?!.*link)/s);
});

test("a level is made and won by keyboard alone", async (page) => {
  const tabTo = async (selector) => {
    for (
      let tabs = 0;
      !(await page.locator(selector).evaluate((it) => it.matches(":focus")));
      tabs++
    ) {
      assert.ok(tabs < 80, `Tab never reaches ${selector}`);
      await press(page, "Tab");
    }
  };
  await tabTo("#examples :last-child");
  await press(page, "Enter");
  await tabTo("#tools :checked");
  await press(page, "ArrowRight ArrowRight");
  await tabTo("#board");
  await press(
    page,
    "s ArrowRight ArrowRight o ArrowDown Space Delete ArrowDown g | Space Shift+ArrowRight",
  );
  await shows(
    page,
    "text",
    /^S\.o\.+\n\.+\n\.\.G.*\ntile: 2,2 ice no-exit-right no-entry-right\n$/s,
  );
  await shows(page, "place", "Row 2, column 2: Goal, Thin wall");
  await press(page, "p ArrowRight ArrowDown");
  await shows(page, "play-status", "You won in 2 moves!");
});

test("a reload loses nothing", async (page) => {
  await load(page, "S..\n..G\n");
  await press(page, "ArrowRight x");
  await page.fill("#new-par", "33");
  await page.fill("#text", "S?");
  await page.click("#play-mode");
  await press(page, "ArrowDown");
  await page.reload();
  await shows(page, "spent", "1 cell");
  await shows(page, "new-par", "33");
  await shows(page, "text", "S?");
  await shows(page, "text-status", /column 2/);
  await page.click("#edit-mode");
  await shows(page, "tool-help", /^Pit/);
  await page.click("#undo");
  await holds(page, "S..\n..G\n");
});

test("text and links go out and come back", async (page) => {
  const text = "S.$\n..G\n\nedge: fall\ngoal-rule: catch\ncost-rule: cells\n";
  await paste(page, text.replaceAll("\n", "\r\n"));
  await holds(page, text);
  const copied = async (button, notice) => {
    await page.click(button);
    await shows(page, "notice", notice);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  assert.equal(await copied("#copy-text", "Text copied."), text);
  const link = await copied("#share", "Link copied.");
  await load(page, "SG\n");
  await paste(page, link);
  await holds(page, text);

  await load(page, "GS\n");
  await page.goto("about:blank");
  await page.goto(link);
  await holds(page, text);
  await page.click("#undo");
  await page.reload();
  await holds(page, "GS\n");
  await page.goto(link.slice(0, -3));
  await shows(page, "notice", /link was not opened: it is damaged or cut short/);
  await holds(page, "GS\n");
});

test("bad text and bad links give the cause, keep the level, and are never markup", async (page) => {
  const linkTo = (text) => `${address}#level=${deflateSync(text).toString("base64url")}`;
  const markup = "<img src=x onerror=alert(1)>";
  await load(page, "S.G\n");
  for (const [text, cause] of [
    [markup, /line 1, column 2: .*'i'/],
    [`S.G\n\nedge: ${markup}`, /line 3, column 7: .*wall or fall or wrap/],
    [".".repeat(101), /1 by 101.*at most 100 a side/],
    [linkTo(markup), /link was not opened: line 1/],
    [linkTo(".".repeat(5e6)), /too large/],
    [`${address}#level=${markup}`, /damaged/],
  ]) {
    await paste(page, text);
    await shows(page, "notice", cause);
    await shows(page, "text", "S.G\n");
  }
  await page.fill("#text", markup);
  await shows(page, "text-status", /^Line 1, column 2/);
  await shows(page, "par", "2 cells");
  assert.equal(await page.locator("img").count(), 0);
});
