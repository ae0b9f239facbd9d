// Small servers on the loopback address: another site, a slow way to ours, and a proxy that leads nowhere.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { pipeline } from "node:stream";

async function serve(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

export const startOtherSite = () =>
  serve((_, reply) => reply.setHeader("Content-Type", "text/html").end("<!doctype html><h1>Elsewhere</h1>"));

export const startDeadEnd = () => serve((_, reply) => reply.writeHead(403).end());

/** Holds each request back for 100 to 300 ms. A seed gives the same run of delays every time. `seen` lists the requests. */
export async function startSlowProxy(server, seed) {
  const seen = [];
  let state = seed;
  function delay() {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return 100 + (state / 2 ** 32) * 200;
  }
  function forward(asked, reply) {
    seen.push(`${asked.method} ${asked.url}`);
    const onward = request(server.url + asked.url, { method: asked.method, headers: asked.headers }, (answer) => {
      reply.writeHead(answer.statusCode, answer.headers).flushHeaders();
      pipeline(answer, reply, () => {});
    });
    onward.on("error", () => reply.destroy());
    pipeline(asked, onward, () => {});
  }
  return { ...(await serve((asked, reply) => setTimeout(forward, delay(), asked, reply))), seen };
}
