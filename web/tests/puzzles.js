// Puzzles from `ninefold generate --seed 77`, and ways to play them through the API.

export const EASY = {
  givens: "502013400160400029700059060000970002000508000600024000030740008240005016001360704",
  solution: "592613487163487529784259163315976842429538671678124935936741258247895316851362794",
};

export const HARD = {
  givens: "000000065930215000000008300004000530300040007085000200007800000000627059640000000",
  solution: "428379165936215874571468392194782536362541987785936241257894613813627459649153728",
};

/** A name that would run a script, and so fail the test, if a page took it for markup. */
export const MARKUP = "<img src=x onerror=boom()><b>&amp;";

export const blanksOf = (givens) => [...givens].flatMap((digit, cell) => (digit === "0" ? [cell] : []));

export const enter = (cell, digit) => ({ type: "enter", as: "value", cells: [cell], digit: Number(digit) });

/** The commands that fill a puzzle in, row by row. */
export const rightDigits = ({ givens, solution }) => blanksOf(givens).map((cell) => enter(cell, solution[cell]));

/** A command that puts a wrong digit in the first blank. */
export function wrongDigit({ givens, solution }) {
  const [cell] = blanksOf(givens);
  return enter(cell, (solution[cell] % 9) + 1);
}

export const play = async (player, game, commands) =>
  (await player.api("POST", `/games/${game.id}/apply-batch`, { commands })).game;

/** Solves a fresh game, whatever its puzzle. */
export async function solveGame(player, game) {
  const { givens, rules } = game;
  const { solution } = await player.api("POST", "/puzzles/solve", { puzzle: JSON.stringify({ givens, rules }) });
  const onTheBoard = rightDigits({ givens, solution }).filter(({ digit }) => digit > 0);
  return play(player, game, onTheBoard);
}

/** Solves a game, and gives what hints come to on the way. `/puzzles/explain` takes the rating's order, and so may not. */
export async function techniquesNeeded(player, game) {
  await solveGame(player, game);
  return (await player.api("GET", `/games/${game.id}/coach`)).techniques.map(({ technique }) => technique);
}
