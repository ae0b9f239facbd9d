// Finds what a client uses that one of its browsers lacks. It goes by names, so it cannot see what depends on the
// layout (`align-content` on a block), nor a name that is put together at run time.

import { cssUses } from "./css.js";
import { scriptUses } from "./js.js";
import { markupUses } from "./markup.js";
import { gapsOf, isKnown } from "./support.js";

/** A use is of a `feature`, or of a `trap` that MDN's data does not tell apart. `keptOut` browsers never reach it. */
function faultOf(use) {
  if (use.trap) return use.trap;
  if (!isKnown(use.feature)) return `${use.feature} is not in MDN's data`;
  const gaps = gapsOf(use).filter(({ browser }) => !use.keptOut?.includes(browser));
  return gaps.length > 0 && `${use.feature} is missing from ${gaps.map(({ words }) => words).join(", ")}`;
}

/** Takes the text of each file by its path, and gives `{file, feature, words}` for each fault. */
export function faultsIn(texts) {
  const files = Object.entries(texts);
  const scripts = scriptUses(Object.fromEntries(files.filter(([file]) => /\.(js|d\.ts)$/.test(file))));
  return files.flatMap(([file, text]) => {
    const uses = scripts[file] ?? (file.endsWith(".css") ? cssUses(text) : markupUses(text));
    const faults = uses.flatMap((use) => {
      const fault = faultOf(use);
      return fault ? [[`${file}:${use.line}: ${fault}`, use.feature]] : [];
    });
    return [...new Map(faults)].map(([words, feature]) => ({ file, feature, words }));
  });
}
