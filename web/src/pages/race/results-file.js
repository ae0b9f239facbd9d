// The standings, as a file for a spreadsheet.

import { request } from "../../net/api.js";
import { saveFile } from "../../ui/save-file.js";

/** Without it, Excel takes UTF-8 for another encoding. Reading a reply as text drops it. */
const BYTE_ORDER_MARK = "\ufeff";

/** It is named for the local time of the finish, as race-2026-03-09-1430.csv. @param {import("../../net/schema.js").Race} race */
export async function downloadResults({ id, finished_at }) {
  const table = await request("GET", `/races/${id}`, undefined, { headers: { accept: "text/csv" } });
  const finish = new Date(finished_at ?? "");
  const local = new Date(finish.getTime() - finish.getTimezoneOffset() * 60_000).toISOString();
  saveFile(`race-${local.slice(0, 16).replace("T", "-").replace(":", "")}.csv`, BYTE_ORDER_MARK + table);
}
