import { all, one } from "./dom.js";

for (const box of all("[data-reveals]")) {
  const password = one(`#${box.dataset.reveals}`, HTMLInputElement);
  box.addEventListener("change", () => (password.type = box.matches(":checked") ? "text" : "password"));
}
