// "Enter a code", as a dialog.

import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { text } from "../../words/code.js";
import { codeForm } from "../site/code-form.js";

export const openEnterCode = () => openDialog(text.title, h("p", { class: "muted" }, text.help), codeForm());
