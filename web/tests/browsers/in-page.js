// Functions that are sent to the page as text and run there, so each stands alone. In Firefox their
// `globalThis` is not the page's, but `window` is.

/**
 * Finds the first thing on show with this role and a name that matches, and gives its box once it lies still. If it is
 * to be tapped, nothing may cover it and no shield may be up.
 */
export async function locate(role, pattern, toTap) {
  const implied = { button: "button", link: "a[href]", heading: "h1, h2, h3", dialog: "dialog", combobox: "select" };
  const selector = `[role=${role}], :is(${implied[role] ?? role}):not([role])`;
  const nameOf = (element) =>
    (element.getAttribute("aria-label") ?? element.labels?.[0]?.textContent ?? element.textContent)
      .replaceAll("\u00ad", "")
      .trim();
  const shown = (element) => element.getClientRects().length && getComputedStyle(element).visibility === "visible";
  const modal = [...document.querySelectorAll("dialog:modal")].at(-1);
  const element = [...document.querySelectorAll(selector)].find(
    (each) => (!modal || modal.contains(each)) && new RegExp(pattern).test(nameOf(each)) && shown(each),
  );
  const words = () => document.body.textContent.replace(/\s+/g, " ").trim() || "nothing";
  const missed = (why) => ({ fault: `${role} /${pattern}/ ${why}. The page says: ${words()}` });
  if (!element) return missed("is not on show");
  const measure = () => element.getBoundingClientRect().toJSON();
  if (!toTap) return measure();

  if (measure().top < 0 || measure().bottom > innerHeight) element.scrollIntoView({ block: "center" });
  const before = measure();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const box = measure();
  if (JSON.stringify(box) !== JSON.stringify(before)) return missed("moves");
  if (document.querySelector(".shield")) return missed("waits for a shield to go");
  if (element.matches(":disabled, [aria-disabled=true]")) return missed("is disabled");
  const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return element.contains(hit) ? box : missed(`is under ${hit?.outerHTML.slice(0, 80)}`);
}

/** Notes, from now on, what goes wrong, when the screen is pressed, and whether the last press was a finger's long one. */
export function watch() {
  const LONG_PRESS_MS = 450;
  const watched = { faults: [], presses: [], long: false };
  let timer;
  window.watched = watched;
  addEventListener("error", (event) => watched.faults.push(`${event.message} in ${event.filename}`));
  addEventListener("unhandledrejection", ({ reason }) => watched.faults.push(`${reason} at ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => watched.faults.push(`blocked: ${event.blockedURI}`));
  function onPress({ timeStamp, pointerType }) {
    watched.presses.push(timeStamp);
    watched.long = false;
    timer = setTimeout(() => {
      watched.long = pointerType === "touch";
    }, LONG_PRESS_MS);
  }
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", () => clearTimeout(timer), true);
}

export async function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

export async function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  const reply = await fetch(`/api/v1${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}
