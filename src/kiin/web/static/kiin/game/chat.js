/** @import {Said} from "./shapes.js" */
import { one } from "../dom.js";

const list = one("#chat", HTMLOListElement);

/** @param {Said} said */
export function addMessage({ author, text }) {
  const line = list.appendChild(document.createElement("li"));
  line.appendChild(document.createElement("b")).textContent = author;
  line.append(text);
  list.scrollTop = list.scrollHeight;
}

/** @param {Said[]} messages */
export function setMessages(messages) {
  list.replaceChildren();
  messages.forEach(addMessage);
}

/** @param {(text: string) => boolean} send answers whether it was sent, so that what was typed is not lost */
export function onSaying(send) {
  const form = one("#say", HTMLFormElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (send(one("input", HTMLInputElement, form).value)) form.reset();
  });
}
