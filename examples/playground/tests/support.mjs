import assert from "node:assert/strict";
import { after, test as nodeTest } from "node:test";
import { Board } from "maze3";
import { launch } from "../../../bindings/js/tests/chromium.mjs";

export const address = new URL("../../../target/dist/playground.html", import.meta.url).href;
export const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

const browser = await launch();
after(() => browser.close());

/** Runs a test on a new visitor's page, which may load nothing else and raise no error. */
export function test(name, body, options = {}) {
  nodeTest(name, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ offline: true, permissions, ...options });
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error()));
    context.on("console", (message) => faults.push(message.text()));
    context.on("request", (it) => /^(file|blob):/.test(it.url()) || faults.push(it.url()));
    const page = await context.newPage();
    await page.goto(address);
    await body(page).finally(() => context.close());
    assert.deepEqual(faults, []);
  });
}

/** Waits until an element's text or value matches. */
export async function shows(page, id, wanted) {
  const read = () =>
    page.$eval(`#${id}`, (it) => (it.matches("button") ? null : it.value) ?? it.textContent);
  const matches = (text) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);
  for (const began = Date.now(); !matches(await read()); await page.waitForTimeout(20)) {
    assert.ok(
      Date.now() - began < 30000,
      `#${id} shows ${JSON.stringify(await read())}, not ${wanted}`,
    );
  }
}

/** Waits until the page's level is the one that this text means. */
export const holds = (page, text) => shows(page, "text", String(Board.fromText(text)));

export async function load(page, text) {
  await page.fill("#text", text);
  await page.focus("#board");
}

export async function paste(page, text) {
  await page.evaluate((it) => navigator.clipboard.writeText(it), text);
  await page.focus("#board");
  await page.keyboard.press("Control+v");
}

/** The place on the screen of a row and column, which need not be whole. */
export async function place(page, row, col) {
  const box = await page.locator("#ice").boundingBox();
  const size = box.width / (await page.inputValue("#cols"));
  return [box.x + (col + 0.5) * size, box.y + (row + 0.5) * size];
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export const sprites = (page, name) => page.locator(`#board use[href="#${name}"]`).count();
