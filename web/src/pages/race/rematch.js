// The way from a finished race to its rematch.

import { request } from "../../net/api.js";
import { player } from "../../state/player.js";
import { navigate } from "../../ui/navigation.js";

/** @import {Race} from "../../net/schema.js" */

/** Whether there is one that can still be joined. @param {Race} race */
export const rematchIsOpen = ({ rematch }) => !!rematch && rematch.status !== "finished";

/** The host makes it if there is none yet, and is in it already if there is. Anyone else joins it. @param {Race} race */
export async function goToRematch({ id, host, rematch }) {
  const from = location.pathname;
  const next =
    host.id === player.id
      ? await request("POST", `/races/${id}/rematch`)
      : (await request("POST", `/invites/${rematch?.code}/accept?rules=any`)).race;
  if (location.pathname === from) navigate(`/races/${next.id}#joined`);
}
