/** @import {Node, Remark} from "./tree.js" */
import { all, copyOf, one } from "../dom.js";
import { ask } from "../game/ask.js";

/** What the two players write for each other. For anybody else the page has no form. */
export class Remarks {
  isSaving = false;
  #list = one("#remarks", HTMLElement);
  #onChange;

  /**
   * @param {() => Node} shown
   * @param {(refusal: string) => void} onChange
   */
  constructor(shown, onChange) {
    this.#onChange = onChange;
    for (const form of all("#remark")) {
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        void this.#save(shown(), one("textarea", HTMLTextAreaElement, form));
      });
    }
  }

  /** @param {Node} node */
  draw(node) {
    this.#list.replaceChildren(...node.remarks.map((remark) => this.#row(node, remark)));
  }

  /**
   * @param {Node} node
   * @param {HTMLTextAreaElement} box
   */
  async #save(node, box) {
    this.isSaving = true;
    this.#onChange("");
    const answer = await ask("POST", `${location.pathname}/remarks`, { ...node.place, text: box.value });
    this.isSaving = false;
    if (!answer.message) {
      node.remarks.push(answer);
      for (const each of node.path) each.isSaved = true;
      box.value = "";
    }
    this.#onChange(answer.message ?? "");
  }

  /**
   * @param {Node} node
   * @param {Remark} remark
   */
  #row(node, remark) {
    const row = copyOf("#remark-row");
    const button = one("button", HTMLElement, row);
    one("b", HTMLElement, row).textContent = remark.author;
    one("p", HTMLElement, row).textContent = remark.text;
    button.hidden = !remark.isOwn;
    button.addEventListener("click", async () => {
      const { message } = await ask("DELETE", `${location.pathname}/remarks/${remark.id}`);
      if (!message) node.remarks = node.remarks.filter((other) => other !== remark);
      this.#onChange(message ?? "");
    });
    return row;
  }
}
