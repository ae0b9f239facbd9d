// A game's commands that the server has yet to answer. Each has a storage key of its own, so that two tabs never
// overwrite each other and need no lock. Either may send any of them: the server knows a repeat by its id.

import { KEYS, keysUnder, load, save } from "../state/storage.js";

/** @import {Command, Step} from "../net/schema.js" */
/** Help keeps what it is expected to do, to be predicted by. @typedef {Command & {step?: Pick<Step, "place" | "eliminate">}} Given */
/** The first thing to send of a game that was begun here. @typedef {{type: "start", puzzle: string, owner: string}} Start */
/** @typedef {(Given | (Start & Partial<Record<Exclude<keyof Given, "type" | "id">, undefined>>)) & {id: string}} Pending */
/** `at` is when it was given, raised where needed to keep the order. @typedef {{at: number, command: Pending}} Entry */

/** `crypto.randomUUID` is not offered over plain http. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, "0")).join("");

const NO_MOVES = ["start", "select", "notes_mode", "pause", "resume", "hint"];

export class Outbox {
  /** @type {Entry[]} */
  #entries = [];
  /** Those that storage refused. @type {Entry[]} */
  #unstored = [];

  /** @param {string} gameId */
  constructor(gameId) {
    this.prefix = `${KEYS.outbox}${gameId}.`;
    this.read();
  }

  /** Oldest first. */
  get commands() {
    return this.#entries.map((entry) => entry.command);
  }

  /** How many of them change the board. */
  get moves() {
    return this.commands.filter(({ type }) => !NO_MOVES.includes(type)).length;
  }

  /** For how long the oldest has waited, selections apart. */
  get waitedMs() {
    const oldest = this.#entries.find(({ command }) => command.type !== "select");
    return oldest ? Date.now() - oldest.at : 0;
  }

  /** Whether the server has yet to hear of the game itself. */
  get unstarted() {
    return this.#entries[0]?.command.type === "start";
  }

  /** Whether closing the tab now would lose something. */
  get atRisk() {
    return this.#unstored.length > 0;
  }

  /** Takes in what other tabs have added and removed. */
  read() {
    /** @type {Entry[]} */
    const stored = keysUnder(this.prefix)
      .map(load)
      .filter((entry) => entry?.command?.id);
    this.#entries = [...stored, ...this.#unstored].sort((a, b) => a.at - b.at);
  }

  /** @param {Pending} command */
  add(command) {
    if (command.type === "select") this.dropSelections();
    const entry = { at: Math.max(Date.now(), (this.#entries.at(-1)?.at ?? 0) + 1), command };
    this.#entries.push(entry);
    if (!save(this.prefix + command.id, entry)) this.#unstored.push(entry);
  }

  dropSelections() {
    this.remove(this.commands.filter(({ type }) => type === "select").map(({ id }) => id));
  }

  /** @param {string[]} ids */
  remove(ids) {
    const stays = (/** @type {Entry} */ entry) => !ids.includes(entry.command.id);
    this.#entries = this.#entries.filter(stays);
    this.#unstored = this.#unstored.filter(stays);
    for (const id of ids) save(this.prefix + id, null);
  }
}
