// A lesson on a closed server with its rate limits on, where the whole room shares one address.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DIGITS, enterCode, PUZZLE, SLIP } from "./classroom.js";
import { phone, soon } from "./harness.js";
import { browserTests, button, named, openedGame, sees } from "./suite.js";

const test = browserTests({ NINEFOLD_INVITE_ONLY: "true", NINEFOLD_NO_RATE_LIMIT: "false" });

async function giveName(page, name, join) {
  await named(page, "textbox", "Your name").fill(name);
  await button(page, join).click();
}

/** Plays as the pupil whose page it is. */
async function send(page, commands) {
  const { id } = await openedGame(page);
  const headers = { Origin: new URL(page.url()).origin };
  const reply = await page.request.post(`/api/v1/games/${id}/apply-batch`, { headers, data: { commands } });
  assert.ok(reply.ok(), await reply.text());
}

test("a class runs from the short code to the CSV, and one pupil's typos stop nobody", async ({ server, open }) => {
  const teacher = await open({ player: await server.newPlayer("Teacher") });
  await teacher.goto("/");
  await button(teacher, /^Race/).click();
  await named(teacher, "switch", "I am racing too").uncheck();
  await named(teacher, "switch", "Use my own puzzle").check();
  await named(teacher, "textbox", "Puzzle").fill(PUZZLE.givens);
  await button(teacher, "Open the lobby").click();
  await sees(teacher, "Type the code");
  const [address, code] = await teacher.getByRole("definition").allTextContents();

  const [clumsy, zoe, late] = [await open(phone()), await open(phone()), await open(phone())];
  await clumsy.goto(`http://${address}`);
  assert.equal((await clumsy.request.post("/api/v1/players")).status(), 403);
  const typos = [..."ABCDEFGHJKLM"].map((letter) => letter + code.slice(1)).filter((typo) => typo !== code);
  for (const typo of typos) {
    await enterCode(clumsy, typo);
    await sees(clumsy, "No open race has this code.");
  }
  await soon(async () => {
    await enterCode(clumsy, typos[0]);
    assert.match(await clumsy.locator(".callout").textContent(), /Wait a minute .* or use the link or the QR code/);
  });

  await zoe.goto(`http://${address}`);
  await enterCode(zoe, code.toLowerCase());
  await sees(zoe, "its host can replay your game");
  await giveName(zoe, "Zoë", "Join the race");
  await sees(zoe, "Waiting for Teacher");
  await clumsy.goto(await named(teacher, "textbox", "Invitation link").inputValue());
  await giveName(clumsy, "=1+1", "Join the race");
  await sees(teacher, "2 racers");
  await button(teacher, "Start the race").click();
  await late.goto(`http://${address}/${code.replace(" ", "-")}`);
  await giveName(late, "Zoë", "Join the race");

  await send(late, [...SLIP, ...DIGITS.slice(0, 2)]);
  await send(clumsy, [...SLIP, ...SLIP, DIGITS[0]]);
  await openedGame(zoe);
  for (const { cells, digit } of DIGITS) {
    await zoe.getByRole("gridcell").nth(cells[0]).tap();
    await zoe.keyboard.press(`${digit}`);
  }
  await sees(teacher, "1 of 3 finished");
  await button(teacher, "Finish the race").click();
  await button(teacher, "Finish").click();
  await named(teacher, "heading", "Final standings").waitFor();
  assert.doesNotMatch(await teacher.locator("main").textContent(), /=1\+1|\(2\)|\d mistake/);

  await named(teacher, "link", "Play").click();
  await named(teacher, "link", "Past races").click();
  await named(teacher, "link", /3 racers/).click();
  const [file] = await Promise.all([teacher.waitForEvent("download"), button(teacher, "Download CSV").click()]);
  assert.match(file.suggestedFilename(), /^race-\d{4}-\d\d-\d\d-\d{4}\.csv$/);
  const [columns, winner, ...others] = readFileSync(await file.path(), "utf8").split("\r\n");
  assert.equal(columns, "\ufeffplace,name,time,time_ms,mistakes,filled,blanks,left");
  assert.match(winner, /^1,Zoë,0:\d\d:\d\d,\d+,0,6,6,$/);
  assert.deepEqual(others, [",Zoë (2),,,1,2,6,", ",'=1+1,,,2,1,6,", ""]);
});
