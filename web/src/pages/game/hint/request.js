// Gets a hint and the other steps of its position from the server, or the reason why there are none.

import { isVariant } from "../../../board/layout.js";
import { Problem, request } from "../../../net/api.js";
import { newId } from "../../../play/outbox.js";
import { refusalOf } from "../../../wording/refusals.js";
import { text } from "../../../words/hint.js";

/** @import {Applied, Game, Step} from "../../../net/schema.js" */
/** @import {Session} from "../../../play/session.js" */
/** With neither, the session knows what is wrong. @typedef {{step?: Step, refusal?: string}} Reply */

/** The server's longest search, behind a few of other people's. */
const PATIENCE_MS = 60_000;
const STEPS_A_PAGE = 50;

/** @param {Game} game One that gives no hint now. */
export function whyNone({ racing, gives_hints, rules }) {
  if (racing) return text.none.racing;
  if (gives_hints) return text.none.now;
  return rules.rule_in_words ? text.none.inWords : text.none.ambiguous;
}

/** Anything but a failed request is a bug, and is thrown on. @param {unknown} error */
export function whyRefused(error) {
  if (!(error instanceof Problem)) throw error;
  if (error.code === "too_hard") return text.none.tooHard;
  return error.code && error.passing ? text.none.busy : refusalOf(error);
}

/**
 * Under other rules a hint may take seconds or be refused. In the outbox it would hold up the moves behind it, and look
 * like an outage or a lost move, so it travels alone once those before it have arrived.
 * @param {Session} session @returns {Promise<Reply>}
 */
async function askApart(session) {
  await session.courier.flush();
  if (session.cutOff || session.ended) return {};
  try {
    const command = { type: "hint", elapsed_ms: session.clock.ms };
    /** @type {Applied} */
    const { game, hint } = await request("POST", `${session.path}/apply`, command, { patienceMs: PATIENCE_MS });
    if (game?.id !== session.id) throw new Problem(0);
    if (game.version > session.version) session.take(game);
    return hint ? { step: hint } : { refusal: whyNone(game) };
  } catch (error) {
    return { refusal: whyRefused(error) };
  }
}

/** A classic hint is quick, and takes its turn in the outbox. @param {Session} session @returns {Promise<Reply>} */
function askInTurn(session) {
  const id = newId();
  return new Promise((resolve) => {
    /** @param {import("../../../play/session.js").News} news */
    function listen({ answered = [], results = [] }) {
      if (!session.ended && session.outbox.commands.some((command) => command.id === id)) return;
      session.listeners.delete(listen);
      resolve({ step: results[answered.indexOf(id)]?.hint });
    }
    if (session.send({ type: "hint", id })) resolve({});
    else session.listeners.add(listen);
  });
}

/** @param {import("../controls.js").Controls} controls */
export const askForHint = ({ session, game }) => (isVariant(game.rules) ? askApart(session) : askInTurn(session));

/** The hint that was asked for in this position, if it can be had, at no new count. @param {import("../controls.js").Controls} controls @returns {Promise<Step | null>} */
export const countedHint = ({ session }) =>
  request("GET", `${session.path}/hint`, undefined, { patienceMs: PATIENCE_MS }).then(
    ({ step }) => step ?? null,
    () => null,
  );

/**
 * A page of the position's steps. The server lists them only under a counted hint, and to it a new note or marker makes
 * a new position. So this then asks for the hint again, as Apply would.
 * @param {import("../controls.js").Controls} controls @param {number} skip
 * @returns {Promise<import("./tour.js").Page>}
 */
export async function askForSteps(controls, skip) {
  const { session } = controls;
  await session.courier.flush();
  if (session.cutOff || session.ended) throw new Problem(0);
  if (controls.game.hinted_by === undefined && controls.canHint) await askForHint(controls);
  const path = `${session.path}/steps?skip=${skip}&limit=${STEPS_A_PAGE}`;
  const page = await request("GET", path, undefined, { patienceMs: PATIENCE_MS });
  // They may be of a board that has yet to arrive, and whose arrival ends the hint.
  if (page.version > session.version) await session.refresh();
  if (!page.steps || session.ended) throw new Problem(0);
  if (!page.total && controls.game.hinted_by === undefined)
    throw new Problem(409, { code: "changed", detail: text.none.changed });
  return page;
}
