/** @import {Table} from "./table.js" */
import { one } from "../dom.js";
import { remembered } from "../remembered.js";
import { tryLine } from "./trial.js";
import { words } from "./words.js";

/** The field in which a move is typed. The server reads it, and it is then made as if on the board. */
export class Typing {
  /** Whether the member last used the field, and not the board. */
  isInUse = false;
  #panel = one("#by-keys", HTMLDetailsElement);
  #field = one("#typed-move", HTMLInputElement);
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const isOpen = remembered("typing", false);
    this.#panel.open = isOpen.get();
    this.#panel.addEventListener("toggle", () => isOpen.set(this.#panel.open));
    document.addEventListener("focusin", ({ target }) => {
      if (target === this.#field || target instanceof SVGElement) this.isInUse = target === this.#field;
    });
    this.#field.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#make(this.#field.value.trim());
    });
  }

  /** @returns {boolean} whether the field is there to be focused */
  focus() {
    if (this.#field.closest("[hidden]")) return false;
    this.#panel.open = true;
    this.#field.focus();
    return true;
  }

  /** @param {string} text */
  async #make(text) {
    const table = this.#table;
    const { open, trial } = table;
    table.dismissRefusal();
    if (!open) return table.refuse({ message: words.notNow });
    let move = open.legal.find((each) => each.toLowerCase() === text.toLowerCase());
    if (!move) {
      const answer = await tryLine(trial?.ply ?? open.ply, trial?.line.map((played) => played.move) ?? [], text);
      if (table.open?.ply !== open.ply || table.trial !== trial) return;
      // A refusal quotes what was typed, not a program's spelling of it.
      if ("message" in answer) return table.refuse({ message: answer.message.replace(answer.facts?.move ?? text, () => text) });
      move = answer.last?.move ?? "";
    }
    this.#field.value = "";
    table.make(move);
  }
}
