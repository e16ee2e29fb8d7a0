import { field, followForm, offer } from "../challenge.js";

followForm(() => {
  const isSet = field("handicap").value === "position";
  const isEven = isSet || field("handicap").value === "even";
  offer("[data-field=sfen]", isSet);
  offer("[data-field=colour]", isEven);
  offer("[data-field=seat]", !isEven);
});
