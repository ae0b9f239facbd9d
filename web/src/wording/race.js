// A race's rules in a sentence.

import { text } from "../words/race.js";

/** For where no race is at hand to say what a mistake costs. */
const USUAL_PENALTY_MS = 30_000;

/** @param {Pick<import("../net/schema.js").Race, "status" | "penalty_ms">} [race] One that is yet to be, if none. */
export const raceRules = ({ status, penalty_ms } = { status: "waiting", penalty_ms: USUAL_PENALTY_MS }) =>
  text.rulesAt[status]({ seconds: penalty_ms / 1000 });
