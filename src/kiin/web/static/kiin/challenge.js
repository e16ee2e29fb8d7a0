// The challenge form: hides the choices that do not apply, and asks the server what the others come to.
import { all, one, refill } from "./dom.js";

const form = one("#challenge", HTMLFormElement);

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * @param {string} selector
 * @param {boolean} isShown
 */
export function offer(selector, isShown) {
  for (const element of all(selector, form)) element.hidden = !isShown;
}

/** @param {() => void} fit shows the choices of one game that apply */
export function followForm(fit) {
  function update() {
    fit();
    offer("[data-field=main], [data-field=byoyomi], [data-field=reserves]", field("clock").value === "custom");
    for (const tab of document.querySelectorAll(".tabs a")) {
      const address = new URL(tab.getAttribute("href") ?? "", location.href);
      address.searchParams.set("opponent", field("opponent").value);
      tab.setAttribute("href", address.search);
    }
    const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    query.delete("csrfmiddlewaretoken");
    void refill(one("#preview", HTMLElement), `?${query}`);
  }

  // A refused submission's errors were about other choices. The preview speaks for the present ones.
  const staleErrors = all(".errorlist, .note.error", form);
  form.addEventListener("input", () => {
    for (const error of staleErrors) error.remove();
    for (const invalid of all("[aria-invalid]", form)) invalid.removeAttribute("aria-invalid");
  });
  form.addEventListener("change", update);
  update();
}
