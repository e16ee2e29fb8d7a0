// What forms do: lead to their errors, show a password on request, and name the files that were chosen.
import { all, one } from "./dom.js";

// Not `autofocus`, which is ignored when the address has a fragment, as it has after the skip link.
addEventListener("pageshow", () => document.getElementById("errors")?.focus());

for (const box of all("[data-reveals]")) {
  const password = one(`#${box.dataset.reveals}`, HTMLInputElement);
  box.addEventListener("change", () => (password.type = box.matches(":checked") ? "text" : "password"));
}

for (const frame of all(".file")) {
  const input = one("input", HTMLInputElement, frame);
  const chosen = one("[data-chosen]", HTMLElement, frame);
  const { none = "", many = "" } = chosen.dataset;
  const name = () => {
    const files = [...(input.files ?? [])];
    chosen.textContent = files.length > 1 ? many.replace("#", String(files.length)) : (files[0]?.name ?? none);
  };
  input.addEventListener("change", name);
  // Going back to a page restores the choice without a change.
  addEventListener("pageshow", name);
  name();
}
