import { all, one } from "../dom.js";
import { clack, sound } from "../sound.js";
import { spokenText } from "./announcing.js";

/**
 * A `data-send` button acts at once. A `data-ask` button acts once its question is answered.
 * @param {(name: string) => void} act
 */
export function wireButtons(act) {
  for (const button of all("[data-send]")) button.addEventListener("click", () => act(button.dataset.send ?? ""));
  for (const button of all("[data-ask]")) {
    button.addEventListener("click", () => askQuestion(button.dataset.ask ?? ""));
  }
  for (const form of document.querySelectorAll("dialog form")) {
    form.addEventListener("submit", (event) => {
      const answer = submitted(event);
      if (answer) act(answer);
    });
  }
  const box = one("#sound", HTMLInputElement);
  box.checked = sound.get();
  box.addEventListener("change", () => {
    sound.set(box.checked);
    clack();
  });
}

/**
 * The focus lands on a button, so the question is made the dialog's name in order to be heard.
 * @param {string} name
 */
export function askQuestion(name) {
  const dialog = one(`#ask-${name}`, HTMLDialogElement);
  dialog.removeAttribute("aria-label");
  dialog.setAttribute("aria-label", spokenText(dialog));
  dialog.showModal();
}

export function dropQuestions() {
  for (const question of document.querySelectorAll("dialog")) question.close();
}

/** @param {Event} event */
export function submitted(event) {
  return event instanceof SubmitEvent ? event.submitter?.getAttribute("value") : null;
}
