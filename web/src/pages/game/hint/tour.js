// "Show another": a tour of the steps of one position, which starts at its hint. The server lists them easiest first,
// a page at a time. Here each cell that a single fills comes first, which is all that a beginner wants. Then the
// techniques take turns, so that twenty pointing pairs do not hide the one X-wing.

/** @import {Step} from "../../../net/schema.js" */
/** @typedef {{total: number, steps: Step[]}} Page */
/**
 * @typedef {object} Tour
 * @property {Step[]} shown In the order of their showing, the hint first.
 * @property {number} at The one on show.
 * @property {Step[]} waiting Fetched, and not yet shown.
 * @property {number} fetched How far into the server's list that reaches.
 * @property {number} [listed] The length of that list, once it is known.
 */

const SINGLES = ["full_house", "hidden_single", "naked_single"];

/** @param {Step} hint @returns {Tour} */
export const tourFrom = (hint) => ({ shown: [hint], at: 0, waiting: [], fetched: 0 });

/** @param {Tour} tour */
const hasMore = ({ fetched, listed = Infinity }) => fetched < listed;

/** @param {Tour} tour */
export const lengthOf = (tour) =>
  Math.max(tour.shown.length + tour.waiting.length, hasMore(tour) ? (tour.listed ?? 0) : 0);

/** @param {Tour} tour @param {Page} page @returns {Tour} */
function withPage(tour, { total, steps }) {
  const known = [...tour.shown, ...tour.waiting];
  // The notes that the hint warns of are as doubtful under any other step.
  const { warning } = tour.shown[0];
  const fresh = steps.filter((step) => !known.some(({ text }) => text === step.text));
  const waiting = [...tour.waiting, ...fresh.map((step) => ({ ...step, warning }))];
  return { ...tour, waiting, fetched: tour.fetched + steps.length, listed: steps.length ? total : 0 };
}

/**
 * The tour one step on, or back at the hint after the last. Where a page cannot be had, it makes do with those that it has.
 * @param {Tour} from @param {(skip: number) => Promise<Page>} fetchPage @returns {Promise<Tour>}
 */
export async function onward(from, fetchPage) {
  const { shown, at } = from;
  if (at + 1 < shown.length) return { ...from, at: at + 1 };
  const isNewSingle = (/** @type {Step} */ { technique, place }) =>
    SINGLES.includes(technique) && !shown.some((each) => each.place[0]?.cell === place[0].cell);
  const turnsOf = (/** @type {Step} */ step) =>
    isNewSingle(step) ? -1 : shown.filter(({ technique }) => technique === step.technique).length;
  let tour = from;
  try {
    if (hasMore(tour) && tour.waiting.every((step) => turnsOf(step) > 0))
      tour = withPage(tour, await fetchPage(tour.fetched));
    while (hasMore(tour) && !tour.waiting.length) tour = withPage(tour, await fetchPage(tour.fetched));
  } catch (error) {
    if (!tour.waiting.length) throw error;
  }
  const [next] = tour.waiting.toSorted((a, b) => turnsOf(a) - turnsOf(b));
  if (!next) return { ...tour, at: 0 };
  return { ...tour, shown: [...shown, next], at: at + 1, waiting: tour.waiting.filter((step) => step !== next) };
}
