// Dates, games and pages for the tests of daily puzzles.

export const DAY_MS = 86_400_000;
/** The pages' clocks are set from this, so that a real midnight changes nothing. */
export const DATE = new Date().toISOString().slice(0, 10);
export const NOON = Date.parse(`${DATE}T12:00:00Z`);

export const day = (offset) => new Date(NOON + offset * DAY_MS).toISOString().slice(0, 10);
export const newDaily = (player, daily = DATE, more = {}) =>
  player.api("POST", "/games", { daily, difficulty: "easy", ...more });

/** A page at an address, at noon in UTC. */
export async function atNoon(open, player, path, device) {
  const page = await open({ player, timezoneId: "UTC", ...device });
  await page.clock.setSystemTime(NOON);
  await page.goto(path);
  return page;
}
