// Comes round the making of a player, which a closed server does only for someone with an invitation.

import { Problem } from "../../net/api.js";
import { player } from "../../state/player.js";
import { navigate } from "../../ui/navigation.js";
import { text } from "../../words/door.js";
import { keepErrand } from "./closed.js";

/** @param {unknown} error */
const isUninvited = (error) => error instanceof Problem && ["uninvited", "not-admitted"].includes(error.reason ?? "");

/**
 * Their invitation is the one whose page is on show. A stranger with none is taken home, where there is a box for its code.
 * @param {(invite?: string) => Promise<void>} makePlayer
 */
export async function admit(makePlayer) {
  const page = location.pathname;
  const invite = page.match(/^\/join\/([^/]+)/)?.[1].replaceAll("%20", " ");
  try {
    await makePlayer(invite);
  } catch (error) {
    if (!isUninvited(error)) throw error;
    const detail = invite ? text.spent : player.id ? text.neededAfresh : text.needed;
    // Practice asks for a player as it opens, so Back would lead here again.
    const replace = ["/", "/practice"].includes(page);
    if (!invite && !player.id && page === location.pathname) {
      keepErrand();
      navigate("/", { replace });
    }
    throw new Problem(401, { code: "unauthorized", detail });
  }
}
