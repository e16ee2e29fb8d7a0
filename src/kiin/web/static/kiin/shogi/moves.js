/** @import {Family, Frame, Played} from "../game/shapes.js" */
import { one } from "../dom.js";
import { NOTE_MARK } from "./usi.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** The moves so far. Pressing one shows its position. The Tab key stops at one only, and the arrows go on from it. */
export class MoveList {
  #list = one("#moves", HTMLOListElement);
  #notes = one("#move-notes", HTMLUListElement);
  #label;
  #goTo;

  /**
   * @param {Family["label"]} label
   * @param {(ply: number, isByPointer: boolean) => void} goTo
   */
  constructor(label, goTo) {
    this.#label = label;
    this.#goTo = goTo;
  }

  /**
   * @param {Frame[]} frames
   * @param {number} shownPly
   */
  draw(frames, shownPly) {
    for (const { ply, number = ply, last } of frames.slice(this.#list.children.length + 1)) if (last) this.#add(ply, number, last);
    const current = this.#button(shownPly);
    const before = this.#list.querySelector("[aria-current]");
    this.#list.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    (current ?? this.#button(1))?.setAttribute("tabindex", "0");
    if (current === before) return;
    before?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    // scrollIntoView would move the page too, and take the board off a phone's screen.
    this.#list.scrollTop = current ? current.offsetTop - (this.#list.clientHeight - current.offsetHeight) / 2 : 0;
  }

  /** @param {number} ply */
  #button(ply) {
    return this.#list.children[ply - 1]?.querySelector("button") ?? null;
  }

  /**
   * @param {number} ply
   * @param {number} number 0 for a step of a set-up
   * @param {Played} played
   */
  #add(ply, number, played) {
    const button = this.#list.appendChild(document.createElement("li")).appendChild(document.createElement("button"));
    button.appendChild(document.createElement("small")).textContent = number ? String(number) : "";
    button.append(this.#label(played));
    button.tabIndex = -1;
    button.addEventListener("click", (press) => this.#goTo(ply, press.detail > 0));
    button.addEventListener("keydown", (event) => {
      if (!(event.key in STEPS) || event.altKey) return;
      event.preventDefault();
      const next = this.#button(ply + STEPS[event.key]);
      next?.focus();
      next?.click();
    });
    if (played.note) this.#notes.appendChild(document.createElement("li")).textContent = `${NOTE_MARK}${number} ${played.note}`;
  }
}
