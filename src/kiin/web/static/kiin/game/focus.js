/** Sends the keyboard somewhere useful when the control that it is on goes away. */
export class FocusKeeper {
  /** @type {Element | null} */
  #focused = null;
  #goHome;

  /** @param {() => void} goHome */
  constructor(goHome) {
    this.#goHome = goHome;
    document.addEventListener("focusin", () => {
      if (!document.activeElement?.closest("dialog")) this.#focused = document.activeElement;
    });
    // A dialog hands the focus back to its button, which the answer may have hidden.
    for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", () => this.check());
  }

  /** To be called whenever parts of the page have been hidden or disabled. */
  check() {
    const isGone = this.#focused && (!this.#focused.isConnected || this.#focused.closest("[hidden], :disabled"));
    if (!isGone || document.querySelector("dialog[open]")) return;
    this.#focused = null;
    this.#goHome();
  }
}
