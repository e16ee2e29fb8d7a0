/** @import {Frame, Played} from "../game/shapes.js" */
import { one } from "../dom.js";
import { label, NOTE_MARK } from "./usi.js";

/** The moves so far. Pressing one shows its position. */
export class MoveList {
  #list = one("#moves", HTMLOListElement);
  #notes = one("#move-notes", HTMLUListElement);
  #goTo;

  /** @param {(ply: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  /**
   * @param {Frame[]} frames
   * @param {number} shownPly
   */
  draw(frames, shownPly) {
    for (const { ply, number = ply, last } of frames.slice(this.#list.children.length + 1)) if (last) this.#add(ply, number, last);
    const current = this.#list.children[shownPly - 1]?.querySelector("button") ?? null;
    const before = this.#list.querySelector("[aria-current]");
    if (current === before) return;
    before?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    // scrollIntoView would move the page too, and take the board off a phone's screen.
    this.#list.scrollTop = current ? current.offsetTop - (this.#list.clientHeight - current.offsetHeight) / 2 : 0;
  }

  /**
   * @param {number} ply
   * @param {number} number 0 for a step of a set-up
   * @param {Played} played
   */
  #add(ply, number, played) {
    const button = this.#list.appendChild(document.createElement("li")).appendChild(document.createElement("button"));
    button.appendChild(document.createElement("small")).textContent = number ? String(number) : "";
    button.append(label(played));
    button.addEventListener("click", () => this.#goTo(ply));
    if (played.note) this.#notes.appendChild(document.createElement("li")).textContent = `${NOTE_MARK}${number} ${played.note}`;
  }
}
