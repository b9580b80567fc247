// A command's choices. They are kept in the page's address, and every change redraws the pages.

import { showPages } from "./desk.js";
import { download } from "./download.js";
import { placeNotes, read, swap, swapFrame } from "./fields.js";
import { $, $$, ask, keepFile, latest, notesOf, on, onFiles, parse, showNotes } from "./page.js";

const PAUSE_MS = 200;
let waiting;
let isReady = async () => true;
export const printWhen = (test) => (isReady = test);

function chosen() {
  const apart = $$("[data-chosen] select, [data-chosen] input:checked").map((it) => [it.name, it.value]);
  const pairs = [...apart, ...Object.entries(read($("#options")))];
  return new URLSearchParams(pairs.flatMap(([key, value]) => [value].flat().map((each) => [key, each])));
}

function place(notes) {
  const rest = $$("#typed, #options").reduce((left, form) => placeNotes(form, left), notes);
  const marked = notes.filter((note) => note.kind === "error" && !rest.includes(note));
  const named = marked.map((note) => (note.whose ? { ...note, text: `${note.whose}: ${note.text}` } : note));
  return [...named, ...rest]; // an error is also said where the pages would be
}

export const refresh = latest(() => (carryOver(), showPages(ask("preview", chosen()), refresh, place)));

/** A whole kit and single sheets are of one game, in one language and on one paper. */
function carryOver() {
  const shared = [...chosen()].filter(([key, value]) => value && ["game", "lang", "paper", "large_print"].includes(key));
  $$("a[data-carries]").forEach((link) => (link.search = new URLSearchParams(shared)));
}

/** Another game has other sheets and languages, and a new file is a new choice. */
export async function redrawChoices(adjust, withPages = true) {
  const query = chosen();
  const before = String(query);
  adjust(query);
  history.replaceState(null, "", `?${query}`);
  const page = parse(await fetch(location.href).then((response) => response.text()).catch(() => ""));
  if (String(chosen()) !== before) return redrawChoices(adjust, withPages); // what was chosen meanwhile must stay
  const fresh = $("#options", page);
  if (fresh) swap($("#options"), fresh);
  if (fresh) swapFrame(page);
  if (withPages) refresh();
  return page;
}

on("input", "#options", (_, event) => {
  if (event.target.type === "file") return;
  clearTimeout(waiting);
  if (event.target.closest("[data-key=paper]") && event.target.value !== "card") {
    document.cookie = `paper=${event.target.value}; path=${document.body.dataset.home}; max-age=31536000; samesite=strict`;
  }
  if (event.target.closest("[data-key=source], [data-key=names]:has(select)")) {
    return redrawChoices((query) => query.has("names") && ["card", "backs"].forEach((key) => query.delete(key)));
  }
  if (event.target.closest("[data-key=game]")) {
    return redrawChoices((query) => ["lang", "names"].forEach((key) => query.delete(key)));
  }
  if (event.target.closest("[data-key=card]")) return redrawChoices((query) => query.delete("own_card"));
  history.replaceState(null, "", `?${chosen()}`);
  waiting = setTimeout(refresh, PAUSE_MS);
});

on("click", "a[data-carries]", carryOver);

on("submit", "#choices", async (_, event) => {
  event.preventDefault();
  if (!(await isReady()) || !(await download("download", chosen()))) return;
  if ($("#choices").matches("[data-remembers]")) redrawChoices(() => {}, false);
});

onFiles("[data-file] .drop", async (area, [file]) => {
  try {
    const [key, name] = [area.closest("[data-file]").dataset.file, await keepFile(file)];
    await redrawChoices((query) => query.set(key, name));
  } catch (error) {
    showNotes($("#desk [data-notes]"), notesOf(error));
  }
});

refresh();
