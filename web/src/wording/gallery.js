// The sentence on a kind of puzzle, which holds for every one that is generated.

import { text } from "../words/gallery.js";

/** @param {{variant: import("../net/schema.js").Variant, size: number}} kind */
export const kindSentence = ({ variant, size }) => text.sentence({ variant, size, gap: Math.ceil(size / 2) });
