// The words around the course and its lessons. The lessons' own come from the server.

/** @import {Advice} from "../net/schema.js" */

export const learnText = {
  title: "Learn Sudoku",
  lead: "Short lessons on real positions, from your first digit to chains.",
  chapters: "Chapters",
  begin: {
    title: "New to Sudoku?",
    detail: "It has one rule, and takes two minutes to learn.",
    first: "Start here",
    further: "I know the basics",
  },
  /** @param {string} name */
  advised: (name) => `Next for you: ${name}`,
  /** @type {Record<Advice["reason"], string>} */
  reasons: {
    hint: "You took a hint for it in a game.",
    wait: "It was there to be found during a long wait in a game.",
    mistake: "It was there to be found when you made a mistake.",
    missed: "You missed it in practice.",
    due: "It is time to practise it again.",
    hardest: "It was the hardest step of your puzzle.",
    new: "It comes next in the course.",
  },
  caughtUp: { title: "Nothing is due", detail: "You have found every technique. Practice returns to the rustiest." },
  alsoDue: "Also due:",
  due: "Due",
  /** @param {number} right @param {number} tried */
  practised: (right, tried) => `${right} of ${tried} right`,
  read: "Read the lesson",
  practise: "Practise",
  /** @param {string} name */
  practiseNamed: (name) => `Practise: ${name}`,

  allLessons: "All lessons",
  backToGame: "Back to your game",
  backToExercise: "Back to your exercise",
  /** @param {string} chapter @param {number} number @param {number} total */
  place: (chapter, number, total) => `${chapter} · ${number} of ${total}`,
  houses: { row: "A row", column: "A column", box: "A box" },
  example: "On a real board",
  tip: "How to spot it",
  firstMoves: "Where to begin",
  yourTurn: "Your turn",
  playNeeding: "Play a puzzle that needs it",
  play: "Play",
  /** @param {string} name */
  playNamed: (name) => `Play a puzzle that needs it: ${name}`,
  playSmall: "Play a small one",
  playTiny: "Play a 4×4, with 1 to 4",
  playEasy: "Play an easy 9×9",
  playMedium: "Play a medium puzzle",
  related: "Also in this lesson",
  neighbours: "Lessons",
  previous: "Previous",
  next: "Next",
  missing: { title: "No such lesson", detail: "The address may be mistyped." },
};
