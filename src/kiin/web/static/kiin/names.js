// A page brings only the first of a large club's names. The others are fetched as a name is typed.
import { refill } from "./dom.js";

addEventListener("input", (event) => {
  const field = event.target;
  if (field instanceof HTMLInputElement && field.list?.dataset.source) {
    void refill(field.list, `?${new URLSearchParams({ q: field.value })}`);
  }
});
