// Sums with dates, which are text as YYYY-MM-DD. They are done in UTC, where every day is as long as any other.

const DAY_MS = 86_400_000;

/** @param {number} ms */
const dateAt = (ms) => new Date(ms).toISOString().slice(0, 10);

/** @param {string} text */
export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && dateAt(Date.parse(text) || 0) === text;

/** @param {string} date */
export const monthOf = (date) => date.slice(0, 7);

/** @param {string} date @param {number} days */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/** The same day of another month, or the last that this has. @param {string} date @param {number} months */
export function addMonths(date, months) {
  const [year, month, day] = date.split("-").map(Number);
  return dateAt(Math.min(Date.UTC(year, month - 1 + months, day), Date.UTC(year, month + months, 0)));
}

/** @param {string} date @param {{first: string, last: string}} range */
export const clamp = (date, { first, last }) => [first, date, last].sort()[1];

/** The seven dates of its week. @param {string} date @param {number} firstWeekday 0 is Sunday. */
export function weekOf(date, firstWeekday) {
  const since = (new Date(date).getUTCDay() + 7 - firstWeekday) % 7;
  return Array.from({ length: 7 }, (_, index) => addDays(date, index - since));
}

/** The weeks that have a day of a month. @param {string} month @param {number} firstWeekday */
export const weeksOf = (month, firstWeekday) =>
  Array.from({ length: 6 }, (_, index) => weekOf(addDays(`${month}-01`, 7 * index), firstWeekday)).filter((week) =>
    week.some((date) => monthOf(date) === month),
  );
