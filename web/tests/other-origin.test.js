// A page of another origin that the host has named. It is on another port of the same host, so it is of the same site,
// and the browser would send it the cookie.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after } from "node:test";
import { EASY, rightDigits } from "./puzzles.js";
import { browserTests } from "./suite.js";

/** By path, to the pages below. */
const cookiesSent = new Map();

async function serveEmptyPage() {
  const site = createServer(({ url, headers }, reply) => {
    cookiesSent.set(url, headers.cookie);
    reply.setHeader("Content-Type", "text/html").end("<title>Mine</title>");
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  after(() => site.close().closeAllConnections());
  return `http://127.0.0.1:${site.address().port}`;
}

const [NAMED, UNNAMED] = [await serveEmptyPage(), await serveEmptyPage()];
const test = browserTests({ NINEFOLD_ALLOW_ORIGIN: `${NAMED.toUpperCase()}/` });

/** What the page can read of a reply, or "hidden". */
const call = (page, url, options) =>
  page.evaluate(
    ([url, options]) =>
      fetch(url, options).then(
        async (reply) => ({ status: reply.status, body: await reply.json().catch(() => null) }),
        () => "hidden",
      ),
    [url, options],
  );

test("a named page plays by a token, and reads errors, headers and a stream", async ({ server, open }) => {
  const [page, api] = [await open(), `${server.url}/api/v1`];
  await page.goto(NAMED);
  const { token } = (await call(page, `${api}/players`, { method: "POST" })).body;
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const send = (method, path, body) => call(page, api + path, { method, headers, body: JSON.stringify(body) });
  const path = `/games/${(await send("POST", "/games", { puzzle: EASY.givens })).body.id}`;

  const stream = await page.evaluateHandle(
    ([url, headers]) => fetch(url, { headers }),
    [`${api + path}/events`, headers],
  );
  assert.ok(await stream.evaluate((reply) => reply.headers.get("Ninefold-Build")));
  assert.equal((await send("POST", `${path}/apply`, rightDigits(EASY)[0])).body.outcome, "applied");
  const heard = await stream.evaluate(async (reply) => {
    let text = "";
    for await (const piece of reply.body.pipeThrough(new TextDecoderStream())) {
      text += piece;
      if (text.includes("\nid: 1\n")) return text;
    }
  });
  assert.match(heard, /^event: game/);
  assert.equal((await send("PATCH", "/players/me", { name: "Page" })).body.name, "Page");
  assert.equal((await send("DELETE", path)).status, 204);
  assert.equal((await send("GET", path)).body.code, "not_found");
  assert.deepEqual(await page.context().cookies(), []);

  await page.goto(UNNAMED);
  assert.equal(await send("GET", "/games"), "hidden");
});

test("a named page can neither read nor write by the cookie, nor change it", async ({ server, open }) => {
  const [player, other] = [await server.newPlayer("Ann"), await server.newPlayer()];
  const [page, api] = [await open({ player }), `${server.url}/api/v1`];
  const cookies = await page.context().cookies();
  const { code } = await other.api("POST", "/pairings");
  await page.goto(NAMED);

  assert.equal((await call(page, `${api}/players/me`)).status, 401);
  assert.equal(await call(page, `${api}/players/me`, { credentials: "include" }), "hidden");
  await call(page, `${UNNAMED}/another-port`, { credentials: "include" });
  assert.match(cookiesSent.get("/another-port"), /^ninefold=/);
  for (const mode of ["cors", "no-cors"]) {
    for (const [path, body] of [
      ["/games", {}],
      ["/players", {}],
      ["/sign-in", { token: other.token, merge: true }],
      [`/pairings/${code}/claim`, { merge: true }],
      ["/sign-out", {}],
    ]) {
      await call(page, api + path, { method: "POST", mode, credentials: "include", body: JSON.stringify(body) });
    }
  }
  assert.equal((await other.api("GET", `/pairings/${code}`)).claimed, true);
  assert.deepEqual(await page.context().cookies(), cookies);
  assert.equal((await (await page.request.get(`${api}/players/me`)).json()).id, player.id);
  assert.deepEqual((await player.api("GET", "/games")).games, []);
});
