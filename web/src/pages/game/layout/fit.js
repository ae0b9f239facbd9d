// Shortens a list to the room that it has: whole items, and how many are left out.

/** @param {Element} box */
export const overflows = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;

/**
 * Hides the last items until `box` holds the others.
 * @param {Element} box @param {HTMLElement[]} items @param {HTMLElement} more It follows them, and gets the count.
 */
export function showWhatFits(box, items, more) {
  for (const item of items) item.hidden = false;
  more.hidden = true;
  more.textContent = "";
  for (let left = 1; left <= items.length && overflows(box); left++) {
    items[items.length - left].hidden = true;
    more.hidden = false;
    more.textContent = `+${left}`;
  }
}
