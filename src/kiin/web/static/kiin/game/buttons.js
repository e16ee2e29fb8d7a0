import { all, one } from "../dom.js";
import { clack, isSoundOn, setSound } from "../sound.js";

/**
 * A `data-send` button acts at once. A `data-ask` button acts once its question is answered.
 * @param {(name: string) => void} act
 */
export function wireButtons(act) {
  for (const button of all("[data-send]")) button.addEventListener("click", () => act(button.dataset.send ?? ""));
  for (const button of all("[data-ask]")) {
    button.addEventListener("click", () => one(`#ask-${button.dataset.ask}`, HTMLDialogElement).showModal());
  }
  for (const form of document.querySelectorAll("dialog form")) {
    form.addEventListener("submit", (event) => {
      const answer = submitted(event);
      if (answer) act(answer);
    });
  }
  const sound = one("#sound", HTMLInputElement);
  sound.checked = isSoundOn();
  sound.addEventListener("change", () => {
    setSound(sound.checked);
    clack();
  });
}

export function dropQuestions() {
  for (const question of document.querySelectorAll("dialog")) question.close();
}

/** @param {Event} event */
export function submitted(event) {
  return event instanceof SubmitEvent ? event.submitter?.getAttribute("value") : null;
}
