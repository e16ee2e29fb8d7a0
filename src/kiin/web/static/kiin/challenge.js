// Hides the choices that do not apply, and asks the server what the others come to.
import { all, one, refill } from "./dom.js";

const form = one("#challenge", HTMLFormElement);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * @param {string} selector
 * @param {boolean} isShown
 */
function offer(selector, isShown) {
  for (const element of all(selector, form)) element.hidden = !isShown;
}

function update() {
  const isFree = field("kind").value === "free";
  if (!isFree && ["custom", "correspondence"].includes(field("clock").value)) field("clock").value = "jikkuri";
  const isFullBoard = !isFree || field("size").value === "19";
  if (!isFullBoard && field("stones").value === "table") field("stones").value = "0";
  const hasStones = Number(field("stones").value) > 0;
  if (hasStones && !field("colour").value) field("colour").value = "black";

  offer("[data-field=size], [data-choice=custom], [data-choice=correspondence]", isFree);
  offer("[data-field=main], [data-field=byoyomi], [data-field=reserves]", field("clock").value === "custom");
  offer("option[value=table]", isFullBoard);
  offer("[data-field=komi]", hasStones);
  offer("[data-field=colour]", hasStones || (isFree && field("stones").value === "0"));
  offer("[data-field=colour] [data-choice='']", !hasStones);

  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  query.delete("csrfmiddlewaretoken");
  void refill(one("#preview", HTMLElement), `?${query}`);
}

// A refused submission's errors were about other choices. The preview speaks for the present ones.
const staleErrors = all(".errorlist, .note.error", form);
form.addEventListener("input", () => staleErrors.forEach((error) => error.remove()));
form.addEventListener("change", update);
update();
