// A recovery key: the one offer of it, its file, and the way back from a browser that has forgotten its player.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { isAbove } from "./bringing.js";
import { phone, soon } from "./harness.js";
import { EASY, MARKUP, play, rightDigits } from "./puzzles.js";
import { assertAccessible, browserTests, button, named, playerOn, sees } from "./suite.js";
import { doubleTap } from "./touch.js";

const test = browserTests();
const offer = (page) => named(page, "heading", "Keep your games safe");

/** The player of a browser, who has no key. */
function playerIn(page, server) {
  const api = async (method, path, data) =>
    (await page.request.fetch(`/api/v1${path}`, { method, data, headers: { Origin: server.url } })).json();
  return { api };
}

async function win(player, times) {
  for (let game = 0; game < times; game++)
    await play(player, await player.api("POST", "/games", { puzzle: EASY.givens }), rightDigits(EASY));
}

/** Opens Home, and lets all that it asks be answered. */
async function assertNoOffer(page) {
  const asking = new Set();
  page.on("request", (request) => request.url().includes("/events") || asking.add(request));
  for (const event of ["requestfinished", "requestfailed"]) page.on(event, (request) => asking.delete(request));
  await page.goto("/");
  await sees(page, "Welcome back");
  // The player, their devices and their statistics are asked for in turn.
  for (let step = 0; step < 3; step++) {
    await soon(() => assert.equal(asking.size, 0));
    await page.evaluate(() => fetch("/healthz").then((reply) => reply.text()));
  }
  assert.equal(await offer(page).count(), 0);
}

test("the third win brings an offer, whose file gets the games back after the cookies are cleared", async ({
  server,
  open,
}) => {
  const page = await open(phone());
  const player = playerIn(page, server);
  const { id } = (await player.api("POST", "/players", { name: MARKUP })).player;
  await win(player, 2);
  await assertNoOffer(page);
  await win(player, 1);
  await page.reload();
  await button(page, "Make a recovery key").scrollIntoViewIfNeeded();
  await assertAccessible(page);
  await doubleTap(button(page, "Make a recovery key"));
  const key = await page.getByRole("dialog").locator("code").textContent();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save it as a file").click()]);
  const [name, buffer] = [download.suggestedFilename(), await readFile(await download.path())];
  assert.equal(name, "Ninefold recovery key.txt");
  for (const part of [key, server.url, "Get my games back", "Open my key file"]) assert.ok(buffer.includes(part), part);
  await assertAccessible(page);
  await button(page, "Done").click();
  await offer(page).waitFor({ state: "hidden" });
  const { devices } = await player.api("GET", "/players/me/devices");
  assert.deepEqual(
    devices.map(({ kind }) => kind),
    ["browser", "key"],
  );

  const fresh = await open(phone());
  await fresh.goto("/");
  await button(fresh, "Get my games back").click();
  async function choose(buffer) {
    const [chooser] = await Promise.all([fresh.waitForEvent("filechooser"), button(fresh, "Open my key file").click()]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
  }
  await choose(Buffer.from("Eggs, milk"));
  await sees(fresh, "There is no key in that file.");
  await assertAccessible(fresh);
  await choose(buffer);
  await sees(fresh, `Welcome back, ${MARKUP}.`);
  assert.equal((await playerOn(fresh)).id, id);
  assert.equal(await button(fresh, "Get my games back").count(), 0);
});

test("the offer comes once among all of a player's devices, and a read-only key does not stand in its way", async ({
  server,
  open,
}) => {
  const [here, there] = [await open(), await open()];
  const player = playerIn(here, server);
  const { id } = (await player.api("POST", "/players")).player;
  await player.api("POST", "/players/me/devices", { label: "Chart", read_only: true });
  await playerIn(there, server).api("POST", `/pairings/${(await player.api("POST", "/pairings")).code}/claim`);
  await win(player, 3);
  await here.goto("/");
  await offer(here).scrollIntoViewIfNeeded();
  await soon(async () => assert.equal((await player.api("GET", "/players/me")).settings.keyOffered, id));
  await assertNoOffer(there);
  await button(here, "No, thanks").click();
  await sees(here, "at any time in Settings");
  await assertNoOffer(here);
});

test("a key from Settings spares the offer, and works as a code, in capitals and groups", async ({ server, open }) => {
  const page = await open();
  const player = playerIn(page, server);
  const { id } = (await player.api("POST", "/players")).player;
  await win(player, 3);
  await page.goto("/settings");
  await button(page, "Make a recovery key").click();
  const key = await page.getByRole("dialog").locator("code").textContent();
  await button(page, "Done").click();
  await button(page, /^Remove.*Recovery key/).waitFor();
  await assertNoOffer(page);

  const fresh = await open();
  await fresh.goto("/");
  await button(fresh, /^Enter a code/).click();
  await fresh.getByRole("dialog").getByRole("textbox").fill(key.toUpperCase().replace(/.{5}/g, "$& "));
  await fresh.keyboard.press("Enter");
  await sees(fresh, "Welcome back.");
  assert.deepEqual([(await playerOn(fresh)).id, new URL(fresh.url()).pathname], [id, "/"]);
});

test("a read-only key is made in Settings, is listed as one, and signs nobody in", async ({ server, open }) => {
  const [page, fresh] = [await open({ player: await server.newPlayer() }), await open()];
  await page.goto("/settings");
  await named(page, "switch", "Read-only key").check();
  await button(page, "Make a key").click();
  const key = await named(page, "textbox", "Key").inputValue();
  await button(page, "Close").click();
  await sees(page, /^Read-only key · last used/);
  await assert.rejects(server.playerOf(key).api("POST", "/games"), { status: 403 });

  await fresh.goto("/settings");
  await named(fresh, "textbox", "Your key").fill(key);
  await button(fresh, "Sign in").click();
  await sees(fresh, "That key is read-only, for scripts.");
  assert.equal((await playerOn(fresh)).id, undefined);
});

test("on a small phone Done stays in sight once the key is saved", async ({ server, open }) => {
  const page = await open({ player: await server.newPlayer(), ...phone(320, 568) });
  await page.goto("/settings");
  await button(page, "Make a recovery key").tap();
  await button(page, "Save it as a file").tap();
  const saved = page.getByRole("dialog").getByRole("status");
  await isAbove(saved, button(page, "Done"));
  const { y, height } = await button(page, "Done").boundingBox();
  assert.ok(y + height < 568, `it ends at ${y + height}`);
});
