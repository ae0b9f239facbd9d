// The palette's brush: whatever a tap, a click or a drag selects is coloured as it ends.

/** How near a click must be to a small digit, as a part of the cell. */
const REACH = 0.17;

/** The small digit under the mouse, if there is one. @param {HTMLElement} cell @param {PointerEvent} event */
function digitAt(cell, { clientX, clientY }) {
  let [found, nearest] = [0, REACH * cell.offsetWidth];
  for (const mark of cell.querySelectorAll(":is(.cell-notes:not(.cell-struck), .cell-corner, .cell-edge) > *")) {
    const { x, y, width, height } = mark.getBoundingClientRect();
    const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    if (distance < nearest) [found, nearest] = [Number(/\bd(\d)/.exec(mark.className)?.[1]), distance];
  }
  return found;
}

/**
 * Call it after `listenToPointer`, which makes the selection.
 * @param {import("../../board/board.js").Board} board @param {import("./painter.js").Painter} painter
 */
export function listenToBrush({ element, cells }, painter) {
  const { controls } = painter;
  const inHand = () => painter.brush && controls.mode === "palette";
  /** The pointer that went down on the board, until it lifts. @type {number | undefined} */
  let pressing;

  element.addEventListener("pointerdown", (event) => {
    pressing = event.button || event.ctrlKey || event.metaKey ? undefined : event.pointerId;
  });
  element.addEventListener("pointerup", (event) => {
    const pressed = pressing === event.pointerId;
    pressing = undefined;
    // A long press has opened the cell's menu instead.
    if (!pressed || !inHand() || document.querySelector(".cell-menu")) return;
    const cell = cells.indexOf(/** @type {HTMLElement} */ (event.target));
    if (event.shiftKey && cell >= 0) controls.select([cell], cell);
    // A finger is too broad to point at a digit.
    if (painter.target && event.pointerType === "mouse" && `${controls.selection}` === `${cell}`)
      painter.aim(digitAt(cells[cell], event) || painter.target);
    painter.paint(painter.recent[Number(event.shiftKey)]);
  });
  element.addEventListener("pointerleave", () => {
    pressing = undefined;
  });
  // Two quick strokes are no wish to enter the cell's only candidate.
  element.addEventListener("dblclick", (event) => inHand() && event.stopImmediatePropagation(), { capture: true });
}
