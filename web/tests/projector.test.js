// What a room sees of a race, and what only its host does.

import assert from "node:assert/strict";
import { allWords, asAtSchool, classroom, DIGITS, SLIP, showEveryone } from "./classroom.js";
import { phone, soon } from "./harness.js";
import { assertAccessible, browserTests, button, named, sees } from "./suite.js";

const test = browserTests();

test("a race of three shows its leader, and neither who is last nor a mistake until the host asks", async (context) => {
  const { teacher, pupils, path, teacherDoes } = await classroom(context.server, ["Ada", "Ben", "Cleo"]);
  const page = await context.open({ player: teacher });
  await teacherDoes("start");
  await page.goto(path);
  await sees(page, "The leaders will show here.");
  async function assertDiscreet(finished) {
    await named(page, "heading", `${finished} of 3 finished`).waitFor();
    await named(page, "progressbar", "Ada").waitFor();
    assert.doesNotMatch(await allWords(page), /Ben|Cleo|\d mistake|\+\d:\d\d/);
  }
  await pupils[0].plays([...SLIP, ...DIGITS]);
  await assertDiscreet(1);
  await assertAccessible(page);
  for (const pupil of pupils.slice(1)) await pupil.plays([...Array(20).fill(SLIP).flat(), ...DIGITS]);
  await named(page, "heading", "Final standings").waitFor();
  await assertDiscreet(3);

  await showEveryone(page);
  await page.reload();
  await sees(page, "1 mistake +0:30");
  await named(page, "progressbar", "Cleo").waitFor();
  await page.goBack();
  await assertDiscreet(3);
  await showEveryone(page);
  await named(page, "link", "Projector view").click();
  await assertDiscreet(3);
  await page.goBack();
  assert.equal(new URL(page.url()).search, "");
});

test("in a class, a pupil's own pages show the leaders and the pupil, and nobody else", async (context) => {
  const { pupils, teacherDoes } = await classroom(context.server, ["Ada", "Ben", "Cleo"]);
  await teacherDoes("start");
  await pupils[0].plays([...SLIP, ...DIGITS.slice(0, 4)]);
  await pupils[1].plays([...SLIP, ...SLIP, DIGITS[0]]);
  const page = await context.open({ player: pupils[1], ...phone() });
  await page.goto(`/games/${await pupils[1].game()}`);
  await named(page, "link", /^Race standings: Ada 4 of 6 You \+1:00 1 of 6$/).tap();
  await sees(page, "2 mistakes +1:00");
  assert.doesNotMatch(await allWords(page), /Cleo|1 mistake/);
});

test("with 50 racers, the code, the names and the leaders are large and need no scrolling", async (context) => {
  const names = Array.from({ length: 50 }, (_, seat) => `Pupil number ${seat + 1}`);
  const { teacher, pupils, path } = await classroom(context.server, names);
  const page = await context.open({ player: teacher, viewport: { width: 1280, height: 720 } });
  const sizeOf = (target) => target.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  const code = page.getByRole("definition").getByText(/^[2-9A-Z]{3} [2-9A-Z]{3}$/);
  async function assertFits() {
    await named(page, "img", "QR code of the link").waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 720);
  }
  await asAtSchool(page, context.server);
  await page.goto(path);
  await sees(page, "sudoku.oakfield.example/join");
  await assertFits();
  assert.ok((await sizeOf(code)) >= 96);
  await assertAccessible(page);

  await button(page, "Start the race").click();
  await sees(page, "0 of 50 finished");
  for (const pupil of pupils.slice(0, 7)) await pupil.plays(DIGITS);
  await sees(page, "7 of 50 finished");
  assert.equal(await page.getByRole("listitem").count(), 5);
  await assertFits();
  assert.ok((await sizeOf(code)) >= 60);
  await soon(async () => assert.ok((await sizeOf(page.getByText(names[0], { exact: true }))) >= 40));
});
