// A pack's editor: the page that an edit touches, the checker's findings at their fields, and pasting.

import { showPages } from "./desk.js";
import { download } from "./download.js";
import { act, isSaved, refresh } from "./editing.js";
import { edited, pathOf, placeNotes } from "./fields.js";
import { button, row, say, tell } from "./notices.js";
import { $, $$, ask, latest, noteElement, notesOf, on, onFiles, showNotes, stored, withFiles } from "./page.js";

const IDLE_MS = 1200; // after the last page is drawn, before the whole pack is checked
const FIT_MS = 500;
const MOST_TOLD = 3;

const root = $("#work").dataset.root;
const section = () => JSON.parse($("#work").dataset.state).section;
const screen = () => JSON.parse($("#screen").dataset.path);
const isHere = ({ path }) => $("#typed") && path && screen().every((step, index) => path[index] === step || (step === "terms" && path[0] === "first_say"));
let touched; // the path of the field that was last typed in
let checking;

/** Notes about this screen stand at their fields, unless saving has put the same there. Gives back the others. */
function place(notes, owner) {
  if (!$("#typed")) return notes;
  const told = $$(`#typed .note:not([data-placed=${owner}])`).map((it) => it.textContent);
  const here = notes.filter((note) => isHere(note) && !told.some((text) => text.includes(note.text)));
  const within = here.map((note) => ({ ...note, button: null, path: note.path.slice(section().length) }));
  return [...placeNotes($("#typed"), within, owner), ...notes.filter((note) => !isHere(note))];
}

let ofThePage = [];
function tellOnDesk(others = []) {
  const unique = [...new Map([...ofThePage, ...others].map((note) => [note.text, note])).values()];
  showNotes($("#desk [data-notes]"), unique.slice(0, MOST_TOLD));
}

const preview = latest(async () => {
  if (!$("#screen")) return;
  clearTimeout(checking);
  const asked = new URLSearchParams([["sheet", $("#sheet")?.value ?? ""], ...(touched ?? screen()).map((step) => ["path", step])]);
  await showPages(ask(`${root}sheet`, asked), preview, (notes) => {
    ofThePage = place(notes, "drawing");
    const isHeldUp = notes.some((note) => note.kind === "error" && isHere(note)) && !ofThePage.length;
    return (ofThePage = isHeldUp ? [{ text: "The page redraws once what is marked in red is mended." }] : ofThePage).slice(0, MOST_TOLD);
  });
  checking = setTimeout(check, IDLE_MS);
});

const check = latest(async () => {
  const reply = await ask(`${root}findings`, {}).catch(() => null);
  if (!reply) return;
  const elsewhere = [...place(reply.notes, "checking"), ...reply.others.filter((note) => !isHere(note))];
  tellOnDesk(elsewhere.filter((note) => note.kind === "error" || !note.path));
  if (reply.notes.length || $(".warned")) refresh();
});

document.addEventListener("saved", preview);
document.addEventListener("redrawn", () => (showColour(), preview()));
on("input", "#typed [data-kind]", (field) => (touched = [...section(), ...pathOf(field)]));
on("focusin", "[data-key=cards] [data-kind]", (field) => {
  const path = [...section(), ...pathOf(field)];
  if (touched?.[3] !== (touched = path)[3]) preview();
});
on("change", "#sheet", preview);

// A table with a row for each result keeps one for each when it is given another die. Its rows wait for that.
let fitting;
on("input", "[data-fit] [data-key=die]", (field) => {
  const rows = $("#typed [data-key=rows]");
  const isOneEach = $$("[data-key=band] textarea", rows).every((it) => /^\d+$/.test(it.value.trim()));
  clearTimeout(fitting);
  rows.inert = isOneEach && /^\d?d([2-9]|\d\d|100|%)$/i.test($("input", field).value.trim());
  if (rows.inert) fitting = setTimeout(() => act($("[data-fit]").dataset.fit).finally(() => (rows.inert = false)), FIT_MS);
});

on("click", "[data-get]", async (element) => {
  if (!(await isSaved())) return;
  tell("It is being made…");
  await download(element.dataset.get, new FormData(), $("#alerts"));
  if (!$("#alerts .error")) tell($("#alerts").textContent);
  else $("#alerts").lastChild.append(row(button("OK", () => say())));
});

// A colour is chosen beside its field, and typed into it.
const colourField = () => $("#typed [data-key=colour] textarea");
function showColour() {
  const typed = colourField()?.value.trim().toLowerCase();
  for (const it of $$("[data-colour]")) it.setAttribute("aria-pressed", it.dataset.colour === typed);
  if (/^#[0-9a-f]{6}$/.test(typed)) $("#any-colour").value = typed;
}
function choose(colour) {
  colourField().value = colour;
  edited(colourField());
}
on("click", "[data-colour]", (swatch) => choose(swatch.dataset.colour));
on("input", "[data-key=colour]", showColour);
document.addEventListener("input", (event) => event.target.id === "any-colour" && (event.stopPropagation(), choose(event.target.value)), true);

// Where a table counts upwards, a new row takes the next result.
on("arranged", "#typed [data-key=rows] .entry", (entry, { detail }) => {
  const fields = $$("[data-key=band] textarea", entry.parentElement);
  const ends = fields.slice(0, -1).map((it) => Number(it.value.match(/(\d+)\s*$/)?.[1]));
  if (detail.does !== "add" || !ends.every((end, index) => end > (ends[index - 1] ?? 0))) return;
  fields.at(-1).value = (ends.at(-1) ?? 0) + 1;
  edited(fields.at(-1));
  $("[data-key=outcome] textarea", entry).focus();
});

// Enter in an outcome goes to the next outcome, so that a long table is typed straight down.
document.addEventListener(
  "keydown",
  (event) => {
    const next = event.target.closest?.("[data-key=outcome]")?.closest(".entry").nextElementSibling;
    if (!next || event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    event.stopPropagation();
    $("[data-key=outcome] textarea", next).focus();
  },
  true,
);

// Several lines that are pasted into a row, or into a card's name, are so many rows or cards.
on("paste", "[data-key=rows] :is([data-key=band], [data-key=outcome]), [data-key=cards] [data-key=name]", (_, event) => {
  const text = event.clipboardData.getData("text/plain");
  if (!$(".pasting") || !text.trim().includes("\n")) return;
  event.preventDefault();
  const form = new FormData();
  form.set("text", text);
  act($(".pasting form").dataset.do, form);
});

// The browser holds what is typed for pasting, until that has become rows or cards.
const pastedKey = () => `pasted ${root} ${screen()}`;
let isPasting = false;
function showPasted() {
  const box = $("#pasted");
  if (box && isPasting) stored("localStorage", pastedKey(), null);
  isPasting = false;
  if (!box) return;
  box.value ||= stored("localStorage", pastedKey()) ?? "";
  box.closest("details").open ||= Boolean(box.value);
}
on("input", "#pasted", (box) => ((isPasting = false), stored("localStorage", pastedKey(), box.value || null)));
on("submit", ".pasting form", () => (isPasting = true));
document.addEventListener("redrawn", showPasted);
showPasted();

onFiles("[data-cards]", (area, files) => {
  try {
    act(area.dataset.cards, withFiles(files));
  } catch (error) {
    showNotes($("#alerts"), notesOf(error));
  }
});

// A field that saved games use is removed only once that has been said.
let confirmed;
document.addEventListener(
  "click",
  (event) => {
    const remove = event.target.closest(".of-fields [data-remove]");
    const use = remove && $(":scope > .record > .note.use", remove.closest(".entry"));
    if (!use || remove === confirmed) return;
    event.stopPropagation();
    const who = use.lastChild.textContent.replace(/\. If you.*/, "");
    const text = `This field is used by ${who}. It will leave the sheet, and they will keep what they have in it.`;
    const yes = button("Take it off the sheet", () => (say(), (confirmed = remove).click()));
    say(noteElement({ kind: "warning", text }, row(yes, button("Leave it", () => (say(), remove.focus())))));
    yes.focus();
  },
  true,
);

if ($("#sheets")) $("#desk header").append($("#sheets").content);
if ($(".chips [aria-current]")) $(".chips").scrollTop = $(".chips [aria-current]").offsetTop - 40;
showColour();
preview();
