// The client's types are the server's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startServer } from "./harness.js";
import { SCHEMA_FILE, schemaOf } from "./schema.js";

test("net/schema.js is what the OpenAPI text gives: if not, run `node scripts/schema.mjs`", async (context) => {
  const server = await startServer();
  context.after(() => server.stop());
  assert.equal(readFileSync(SCHEMA_FILE, "utf8"), await schemaOf(server));
});
