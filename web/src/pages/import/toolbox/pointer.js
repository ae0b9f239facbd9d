// Turns a finger's or a mouse's moves on the board into strokes.

import { isSecondTap } from "../../../ui/second-tap.js";
import { cellNear, isInMargin, traced } from "../model/path.js";

/** @import {Point, Stroke} from "../model/tools.js" */

/** In cells. A finger that moves less is tapping. */
const SLOP = 0.35;

/**
 * @param {Pick<import("../../../board/board.js").Board, "element" | "frame" | "cells">} board
 * @param {() => number | false} sizeIfDrawing
 * @param {(stroke?: Stroke) => void} preview
 * @param {(stroke: Stroke) => void} finish
 */
export function listenForStrokes({ element, frame, cells }, sizeIfDrawing, preview, finish) {
  /** @type {{pointer: number, size: number, box: DOMRect, last: Point, path: number[], dragged?: boolean} | undefined} */
  let press;

  /** @param {PointerEvent} event @param {DOMRect} box @param {number} size */
  const pointOf = ({ clientX, clientY }, { left, top, width }, size) => ({
    x: ((clientX - left) / width) * size,
    y: ((clientY - top) / width) * size,
  });

  /** @param {PointerEvent} event @returns {boolean} Whether the stroke is another now. */
  function follow(event) {
    if (press?.pointer !== event.pointerId) return false;
    const { last, path, size, box } = press;
    const point = pointOf(event, box, size);
    if (!press.dragged && Math.hypot(point.x - last.x, point.y - last.y) < SLOP) return false;
    Object.assign(press, { dragged: true, last: point, path: traced(path, last, point, size) });
    return press.path !== path;
  }

  /** @type {Point} */
  let start;
  /** Whether it has been in a second cell. */
  let wandered = false;

  element.addEventListener("pointerdown", (event) => {
    const size = sizeIfDrawing();
    if (!size || event.button || !event.isPrimary) return;
    const box = frame.getBoundingClientRect();
    start = pointOf(event, box, size);
    wandered = false;
    const path = isInMargin(start, size) ? [] : [cellNear(start, size)];
    press = { pointer: event.pointerId, size, box, last: start, path };
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    if (!follow(event) || !press) return;
    wandered ||= press.path.length > 1;
    preview(press.path.length > 1 ? { cells: press.path } : undefined);
  });

  element.addEventListener("pointerup", (event) => {
    follow(event);
    if (press?.pointer !== event.pointerId) return;
    const { path, size, box } = press;
    const isRepeat = () => isSecondTap(event, (SLOP * box.width) / size) && event.pointerType === "touch";
    press = undefined;
    // A drag that was taken all the way back is no tap.
    if (path.length > 1) finish({ cells: path });
    else if (!wandered && !isRepeat()) finish({ cells: [cellNear(start, size)], at: start });
  });

  element.addEventListener("pointercancel", (event) => {
    if (press?.pointer !== event.pointerId) return;
    press = undefined;
    preview();
  });

  // Else Chromium takes a quick drag for a fling, despite `touch-action`, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => press && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  element.addEventListener("contextmenu", (event) => press && event.preventDefault());
  // Assistive software may activate a cell with a bare click.
  for (const [cell, target] of cells.entries()) {
    target.addEventListener("click", (event) => !event.detail && sizeIfDrawing() && finish({ cells: [cell] }));
  }
}
