// Makes web/src/net/schema.js from the server's OpenAPI text.
// Needs `cargo build` (or the binary's path in NINEFOLD) and `npm ci` in web/.

import { writeFileSync } from "node:fs";
import { startServer } from "../web/tests/harness.js";
import { SCHEMA_FILE, schemaOf } from "../web/tests/schema.js";

const server = await startServer();
try {
  writeFileSync(SCHEMA_FILE, await schemaOf(server));
} finally {
  await server.stop();
}
