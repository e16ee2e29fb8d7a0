const LOOK_EVERY = 15_000;
const ANSWER_WITHIN = 8_000;
const LONGEST_WAIT = 3_000;

/** A socket that comes back by itself, and notices when it has died silently. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #watchdog = 0;
  #path;
  #onMessage;
  #onLost;

  /**
   * @param {string} path
   * @param {(message: any) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(path, onMessage, onLost = () => {}) {
    this.#path = path;
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    this.#open();
    setInterval(() => this.look(), LOOK_EVERY);
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    addEventListener("offline", () => this.look());
  }

  /**
   * @param {object} action
   * @returns {boolean} whether it was sent
   */
  send(action) {
    const text = JSON.stringify(action);
    if (this.#socket?.readyState !== WebSocket.CONNECTING || this.#failures) return this.#ask(text);
    // The page is drawn before its socket opens, and a quick player's move must not be lost.
    this.#socket.addEventListener("open", () => this.#ask(text));
    return true;
  }

  /** Asks for the present state. */
  look() {
    this.#ask("look");
  }

  /** @param {string} text */
  #ask(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(text);
    this.#expectAnswer();
    return true;
  }

  #expectAnswer() {
    this.#watchdog ||= setTimeout(() => this.#lose(), ANSWER_WITHIN);
  }

  #heard() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  #wake() {
    if (this.#socket) this.look();
    else this.#open();
  }

  #open() {
    clearTimeout(this.#retry);
    this.#socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.#path);
    this.#socket.onmessage = (event) => {
      this.#heard();
      this.#failures = 0;
      const message = JSON.parse(event.data);
      if (message.type === "ping") this.#socket?.send("pong");
      else this.#onMessage(message);
    };
    this.#socket.onclose = () => this.#lose();
    this.#expectAnswer();
  }

  #lose() {
    this.#heard();
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
    // Pages that lost the same server should not all come back in the same instant.
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.#failures++) * (0.75 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#open(), wait);
    this.#onLost();
  }
}
