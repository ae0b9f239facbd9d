// This tab's sessions, one for each game, and sending what earlier visits have left.

import { Session } from "./session.js";
import { isStranded, unsentGames } from "./unsent.js";

/** @type {Map<string, Session>} */
const sessions = new Map();

/** @param {string} id */
export function sessionOf(id) {
  const known = sessions.get(id);
  const session = known && !known.ended ? known : new Session(id);
  sessions.set(id, session);
  return session;
}

/** Gives each game's outbox one try, and resolves once those have ended. */
export async function sendUnsent() {
  await Promise.all(
    unsentGames()
      .filter((id) => !isStranded(id))
      .map((id) => sessionOf(id).courier.flush()),
  );
}
