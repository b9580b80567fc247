// Dropped files: see their changes, then send them again with the ones that are accepted.

import { act } from "./editing.js";
import { $, $$, ask, notesOf, on, onFiles, showNotes, withFiles } from "./page.js";

let files = [];

async function look() {
  if (!files.length) return;
  $("#bring").classList.add("busy");
  let reply;
  try {
    reply = await ask("look", withFiles(files, new FormData($("#bring"))));
  } catch (error) {
    reply = { notes: notesOf(error), html: "" };
  }
  $("#bring").classList.remove("busy");
  showNotes($("#bring [data-notes]"), reply.notes);
  $("#changes").innerHTML = reply.html;
  if (reply.html) $("#changes").focus();
}

onFiles("#bring .drop", (_, dropped) => {
  const isUnderReview = $(".changes");
  files = [...(isUnderReview ? files : []).filter((old) => !dropped.some((file) => file.name === old.name)), ...dropped];
  look();
});
on("change", "[name=encoding]", look);
on("click", "[data-all]", (button) => $$(`.changes [value="${button.dataset.all}"]`).forEach((radio) => (radio.checked = true)));

let accepting = false;
on("submit", "#bring", async (form, event) => {
  event.preventDefault();
  if (accepting) return;
  const sent = withFiles(files, new FormData(form));
  accepting = true;
  if (await act("accept", sent)) files = [];
  accepting = false;
  if (!$(".changes")) look();
});
document.addEventListener("redrawn", () => accepting || look()); // the game was changed elsewhere
