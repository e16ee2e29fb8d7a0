/** @import {Said} from "./shapes.js" */
import { copyOf, one, show } from "../dom.js";

const list = one("#chat", HTMLOListElement);
const unread = one("#unread", HTMLElement);
const form = one("#say", HTMLFormElement);
const input = one("input", HTMLInputElement, form);
let isInView = false;
/** What was last sent, until the server has taken or refused it. */
let unanswered = "";

// The margin leaves out the strip that a phone's dock covers.
new IntersectionObserver(
  (changes) => {
    isInView = changes[changes.length - 1].isIntersecting;
    if (isInView) unread.hidden = true;
  },
  { rootMargin: "0px 0px -64px 0px" },
).observe(one(".chat .hint", HTMLElement));
unread.addEventListener("click", (event) => {
  event.preventDefault();
  unread.hidden = true;
  list.scrollIntoView({ block: "center" });
  list.focus({ preventScroll: true });
});

/** @param {Said} said */
export function addMessage(said) {
  write(said);
  list.scrollTop = list.scrollHeight;
  if (said.author === list.dataset.reader) unanswered = "";
  show({ unread: said.text }, unread);
  unread.hidden = isInView || said.author === list.dataset.reader;
}

/** @param {Said} said */
function write({ author, text }) {
  const line = list.appendChild(document.createElement("li"));
  line.appendChild(document.createElement("b")).textContent = author;
  line.append(text || copyOf("#removed-message"));
  return line;
}

/** @param {Said[]} messages */
export function setMessages(messages) {
  unanswered = "";
  list.replaceChildren();
  // What was said earlier is there to be read, and is not announced.
  for (const said of messages) write(said).setAttribute("aria-live", "off");
  list.scrollTop = list.scrollHeight;
  // The strip may be quoting a message that has just been removed.
  if (messages.some(({ text }) => !text)) {
    show({ unread: "" }, unread);
    unread.hidden = true;
  }
}

/**
 * Sends what was typed to go with a move, if anything was.
 * @param {(text: string) => boolean} send
 */
export function greet(send) {
  const field = document.querySelector("#greeting");
  if (field instanceof HTMLInputElement && field.value.trim()) sendFrom(field, send);
}

/** After a refusal, puts an unanswered message back in the chat's field. */
export function giveBack() {
  input.value ||= unanswered;
  unanswered = "";
}

/**
 * @param {HTMLInputElement} field
 * @param {(text: string) => boolean} send
 */
function sendFrom(field, send) {
  if (!send(field.value)) return;
  unanswered = field.value;
  field.value = "";
}

/** @param {(text: string) => boolean} send answers whether it was sent, so that what was typed is not lost */
export function onSaying(send) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sendFrom(input, send);
  });
}
