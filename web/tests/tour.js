// A walk through the product's screens on a small phone, in any language. `look(page, name)` is called on each.

import { classroom, DIGITS, SLIP } from "./classroom.js";
import { invite, nearlySolved, newGame, SOLUTION, show } from "./game.js";
import { phone } from "./harness.js";
import { enter, HARD, play, rightDigits, solveGame } from "./puzzles.js";
import { button, named } from "./suite.js";
import { MIXED, newVariant } from "./variant-game.js";
import { wordsIn } from "./words.js";

const starting = (words) => new RegExp(`^${words.replace(/[^\p{L}\p{N} ]/gu, ".")}`);

/** People are named by numbers here, so that every letter on a page is the product's. */
export async function tourIn(language, { server, open }, look, device = phone(320, 568)) {
  const w = await wordsIn(language);
  const pageOf = (player) => open({ player, ...device, locale: language });
  const dialog = (page) => page.getByRole("dialog").last();

  async function visit(page, path, name, sign = "main h1") {
    await page.goto(path);
    await page.locator(sign).first().waitFor({ state: "attached" });
    await look(page, name);
  }

  /** Presses a button whose name begins so. */
  async function press(page, label, name, sign) {
    const scope = (await page.locator("dialog[open]").count()) ? dialog(page) : page;
    await button(scope, starting(label)).first().click();
    if (sign) await page.locator(sign).first().waitFor();
    if (name) await look(page, name);
  }

  async function peek(page, label, name, sign = "dialog[open]") {
    await press(page, label, name, sign);
    await page.keyboard.press("Escape");
    await page.locator("dialog[open]").waitFor({ state: "detached" });
  }

  async function fromMenu(page, label, name) {
    await press(page, w.game.menu, null, ".game-menu");
    await peek(page, label, name, "dialog[open]:not(:has(.game-menu))");
  }

  return {
    async visitor() {
      const page = await pageOf();
      await visit(page, "/", "home", ".home-top");
      await peek(page, w.home.kinds.label, "gallery");
      await peek(page, w.levels.withTechniques, "levels");
      await peek(page, w.home.wayRace.label, "new-race");
      await peek(page, w.home.wayCode.label, "code");
      await peek(page, w.site.language, "languages");
      await visit(page, "/learn", "learn", "a[href='/learn/x_wing']");
      for (const lesson of ["how_to_play", "xy_wing", "killer"])
        await visit(page, `/learn/${lesson}`, lesson, ".board");
      await visit(page, "/solver", "solver");
      await press(page, w.solver.default);
      await press(page, w.solver.solve, "solved");
      await press(page, w.solver.watch, "watch", "input[type=range]");
      await visit(page, "/worksheets?variant=killer&size=6&difficulty=easy&seed=1", "worksheets", ".paper-rules");
      for (const path of ["stats", "settings", "nowhere", "join/12345678901234567890", "pair/23456789"])
        await visit(page, `/${path}`, `visitor-${path.split("/")[0]}`);
    },

    async importing() {
      const page = await pageOf();
      await visit(page, "/import", "import", ".board");
      await page.getByRole("textbox").fill(HARD.givens.slice(1));
      await page.locator(".callout.bad").first().waitFor();
      await look(page, "import-refused");
      await page.getByRole("textbox").fill(`${HARD.givens}\n${HARD.givens.slice(1)}`);
      await button(page, w.puzzle.play).waitFor();
      await look(page, "import-verdict");
      await press(page, w.puzzle.variant, "editor", ".import-tool");
      await peek(page, w.toolbox.more, "editor-tools");
      await peek(page, w.toolbox.rules, "editor-rules");
    },

    async game() {
      const seat = await newGame(server, { puzzle: HARD.givens, name: "1" });
      const page = await pageOf(seat.player);
      await show(page, seat);
      await look(page, "game");

      await press(page, w.game.tools, "tools", `button:has-text("${w.tools.fillNotes}")`);
      await page.reload();
      await peek(page, w.game.menu, "menu");
      for (const entry of ["invite", "pair", "share", "settings", "keys"]) await fromMenu(page, w.menu[entry], entry);
      await press(page, w.game.hint, "hint-look", `button:has-text("${w.hint.explain}")`);
      await press(page, w.hint.explain, "hint");
      await press(page, w.game.pause, "paused");

      const watcher = await invite(server, seat, "2", "spectator");
      await visit(await pageOf(watcher.player), seat.path, "watching", "[role=grid]");
      const { code } = await seat.player.api("POST", `${seat.path}/invites`, { role: "player" });
      await visit(await pageOf(), `/join/${code}`, "invited");
    },

    async variant() {
      const seat = await newVariant(server, { rules: { ...MIXED, title: "1", author: "2", text: "3" } });
      const page = await pageOf(seat.player);
      await visit(page, seat.path, "rules", "dialog[open]");
      await press(page, w.rules.agree, "variant");
    },

    async player() {
      const seat = await newGame(server, { puzzle: nearlySolved(3), name: "1" });
      const { player } = seat;
      await solveGame(player, await player.api("POST", "/games", { puzzle: HARD.givens }));
      await solveGame(player, await player.api("POST", "/games", { daily: new Date().toISOString().slice(0, 10) }));
      await player.api("POST", "/games", { variant: "killer", size: 6, difficulty: "easy" });
      const page = await pageOf(player);
      await show(page, seat);
      const digits = rightDigits({ givens: nearlySolved(3), solution: SOLUTION });
      await play(player, seat, [enter(digits[0].cells[0], 9), { type: "take_hint" }, ...digits]);
      await button(page, starting(w.ending.next)).waitFor();
      await look(page, "ending");
      await visit(page, `${seat.path}/replay`, "replay", "input[type=range]");
      await visit(page, "/", "home-again", ".home-game");
      await visit(page, "/daily", "daily", "table");
      await visit(page, "/stats", "stats", "main h2");
      await visit(page, "/settings", "settings-page");
      await peek(page, w.settings.erase, "erase");
      await visit(page, "/practice?technique=x_wing", "practice", "[role=grid]");
      await press(page, w.practice.revealInFull, "practice-answer", `:text("${w.practice.next}")`);
    },

    async race() {
      const { teacher, pupils, path, teacherDoes } = await classroom(server, ["1", "2"]);
      await teacher.api("PATCH", "/players/me", { name: "3" });
      const [host, pupil] = [await pageOf(teacher), await pageOf(pupils[0])];
      await visit(host, path, "lobby");
      await visit(pupil, path, "waiting");
      await teacherDoes("start");
      await pupil.locator("[role=grid]").waitFor();
      await pupils[1].plays([...SLIP, ...DIGITS]);
      await look(pupil, "racing");
      await look(host, "projector");
      await teacherDoes("finish");
      await named(host, "heading", w.race.titles.finished).waitFor();
      await look(host, "standings");
      await visit(host, "/races", "races", ".list a");
    },
  };
}
