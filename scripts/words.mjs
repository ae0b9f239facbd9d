// Makes web/src/words.d.ts from the client's English messages.

import { writeFileSync } from "node:fs";
import { TYPES_FILE, wordTypes } from "../web/tests/fluent.js";

writeFileSync(TYPES_FILE, wordTypes());
