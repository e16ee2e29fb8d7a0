import { field, followForm, offer } from "../challenge.js";

followForm(() => {
  const isFree = field("kind").value === "free";
  if (!isFree && ["custom", "correspondence"].includes(field("clock").value)) field("clock").value = "jikkuri";
  const isFullBoard = !isFree || field("size").value === "19";
  if (!isFullBoard && field("stones").value === "table") field("stones").value = "0";
  const hasStones = Number(field("stones").value) > 0;
  if (hasStones && !field("colour").value) field("colour").value = "black";

  offer("[data-field=size], [data-choice=custom], [data-choice=correspondence]", isFree);
  offer("option[value=table]", isFullBoard);
  offer("[data-field=komi]", hasStones);
  offer("[data-field=colour]", hasStones || (isFree && field("stones").value === "0"));
  offer("[data-field=colour] [data-choice='']", !hasStones);
});
