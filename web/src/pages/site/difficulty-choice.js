// The choice of a difficulty, among those that a kind comes in.

import { difficultiesOf, orderOf } from "../../play/kinds.js";
import { segments } from "../../ui/controls.js";
import { kindText } from "../../wording/kinds.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/controls.js";

/** @import {Difficulty} from "../../net/schema.js" */
/** @import {Order} from "../../play/kinds.js" */

/** @param {(difficulty: Difficulty) => void} choose */
export function difficultyChoice(choose) {
  const element = segments(text.difficulty, common.difficulties, "easy", choose);
  return {
    element,
    /** @param {Order} wish @returns {string} Why some cannot be chosen, if so. */
    draw(wish) {
      const order = orderOf(wish);
      const made = difficultiesOf(order);
      const radios = [...element.querySelectorAll("input")];
      for (const radio of radios) {
        // Under a level none is checked, so that a tap on any of them leaves it.
        radio.checked = !order.level && radio.value === order.difficulty;
        radio.disabled = !made.some((difficulty) => difficulty === radio.value);
      }
      const some = radios.some(({ disabled }) => disabled);
      return some ? kindText.otherDifficulty(order, made, wish.difficulty, order.difficulty) : "";
    },
  };
}
