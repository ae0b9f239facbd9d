// The small picture that stands for a kind of puzzle. It holds its place while the code that draws it is fetched.

import { h } from "../../ui/dom.js";
import { styled } from "../../ui/styles.js";
import { sampleOf } from "./samples.js";

/** It only adorns words that say the same, so with no network its place stays blank. @param {import("../../play/kinds.js").Kind} kind */
export function emblem(kind) {
  const element = h("span", { class: "emblem" });
  styled(import("../../board/picture.js"))
    .then(({ picture }) => picture(sampleOf(kind)))
    .then((drawing) => element.append(drawing), console.warn);
  return element;
}
