import { one } from "../dom.js";
import { followForm, offer } from "../challenge.js";

followForm(() => {
  const isEven = one("[name=handicap]", HTMLSelectElement).selectedIndex === 0;
  offer("[data-field=colour]", isEven);
  offer("[data-field=seat]", !isEven);
});
