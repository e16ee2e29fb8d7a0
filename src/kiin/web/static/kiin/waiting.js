/** The games that wait for this member, counted in the tab's title and on the app's icon. */
export class Waiting {
  /** @type {Map<number, boolean>} */
  #games = new Map();
  /**
   * What the socket has said since the list was asked for, which is newer than the answer.
   * @type {Map<number, boolean>}
   */
  #heard = new Map();
  #isKnown = false;
  #label = "";
  #title;

  /** @param {boolean} ownsTitle false where the page keeps its title itself */
  constructor(ownsTitle) {
    this.#title = ownsTitle ? document.title : null;
  }

  /** Called whenever the socket answers. It fetches the list once for each connection. */
  async look() {
    if (this.#isKnown) return;
    this.#isKnown = true;
    const heard = (this.#heard = new Map());
    try {
      /** @type {{games: number[], label: string}} */
      const { games, label } = await (await fetch("/parts/waiting", { redirect: "error" })).json();
      if (heard !== this.#heard) return;
      this.#label = label;
      this.#games = new Map([...games.map((game) => /** @type {const} */ ([game, true])), ...heard]);
      this.#show();
    } catch {
      this.doubt();
    }
  }

  /** Moves may have been missed. */
  doubt() {
    this.#isKnown = false;
  }

  /**
   * @param {number} game
   * @param {boolean} waits
   */
  note(game, waits) {
    this.#heard.set(game, waits);
    this.#games.set(game, waits);
    if (this.#label) this.#show();
  }

  #show() {
    const count = [...this.#games.values()].filter(Boolean).length;
    if (this.#title !== null) document.title = count ? `(${count}) ${this.#label} | ${this.#title}` : this.#title;
    // A phone may allow no badge.
    navigator.setAppBadge?.(count).catch(() => {});
  }
}
