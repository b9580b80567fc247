// The Cards screen's list. What is typed becomes a file of the folder, like one that is dropped.

import { route } from "./dropping.js";
import { $, ask, latest, notesOf, on, onFiles, showNotes, stored, withFiles } from "./page.js";
import { printWhen, redrawChoices, refresh } from "./printing.js";

const PAUSE_MS = 500;
const RETRY_MS = 2000;
const area = $("#list-text");
let base = area.defaultValue; // as its file has it
let name = $("#list-name").value;
let isPlain = $("#as-plain").checked;
let waiting;

// The browser holds what is typed until its file does, and a list's title, which no file has.
const keyOf = (what) => `${what} ${location.pathname} ${name}`;
const hold = () => stored("localStorage", keyOf("list"), area.value === base ? null : { base, text: area.value });
const titleBox = () => $("#options [data-key=title] :is(input, textarea)");

function recover() {
  const held = stored("localStorage", keyOf("list"));
  if (held && held.text !== area.value && area.value === base) [base, area.value] = [held.base, held.text];
  hold();
  if (area.value !== base) save();
}

const complain = (error) => showNotes($("#desk [data-notes]"), notesOf(error));

async function redraw(adjust = () => {}) {
  // Plain cards can have the look of any game, and Trail cards only of one with a Trail.
  const willBePlain = $("#as-plain").checked && !$("#list-name :checked[data-game]");
  const outdated = willBePlain === isPlain ? [] : ["game", "lang"];
  const page = await redrawChoices((query) => (query.set("list", name), outdated.forEach((key) => query.delete(key)), adjust(query)), false);
  isPlain = $("#as-plain").checked;
  refresh();
  return page;
}

const save = latest(async () => {
  clearTimeout(waiting);
  const text = area.value;
  if (text === base) return;
  try {
    const kept = (await ask("list", { name, base, text })).name;
    const isSame = kept === name;
    stored("localStorage", keyOf("list"), null);
    [base, name] = [text, kept];
    hold();
    if (titleBox()) stored("localStorage", keyOf("title"), titleBox().value || null);
    isSame ? refresh() : await redraw();
  } catch (error) {
    complain(error);
    waiting = setTimeout(save, RETRY_MS);
  }
});
const isSaved = async () => (await save(), area.value === base);

async function open(chosen) {
  if (!(await isSaved())) return;
  const wasGame = $(".uses").matches("[data-game]");
  name = chosen;
  const page = await redraw((query) => (wasGame && query.set("as", "deck"), withTitle(query)));
  if (!$("#typing", page) || area.value !== base) return;
  area.value = base = $("#list-text", page).value;
  $("#typing").hidden = $("#typing", page).hidden;
  recover();
}

function withTitle(query) {
  const title = stored("localStorage", keyOf("title"));
  title ? query.set("title", title) : query.delete("title");
}

on("input", "#options [data-key=title]", () => stored("localStorage", keyOf("title"), titleBox().value || null));
area.addEventListener("input", () => (hold(), clearTimeout(waiting), (waiting = setTimeout(save, PAUSE_MS))));
on("change", "#list-name", (select) => open(select.value));
on("change", "[name=as]", () => redraw(withTitle));
onFiles("#own-list .drop", async (_, files) => {
  const [others, notes] = [[], []];
  let first;
  for (const file of files) {
    const reply = await (async () => ask("list", withFiles([file])))().catch((error) => (notes.push(...notesOf(error)), {}));
    if (reply.elsewhere) others.push(file);
    first ??= reply.name;
  }
  await (first ? open(first) : refresh());
  if (notes.length) (await refresh(), showNotes($("#desk [data-notes]"), notes));
  if (others.length) route(others, false);
});

printWhen(isSaved);
addEventListener("beforeunload", (event) => area.value !== base && !stored("localStorage", keyOf("list")) && event.preventDefault());
addEventListener("pagehide", () => area.value !== base && navigator.sendBeacon("list", JSON.stringify({ name, base, text: area.value })));
recover(); // or someone quick has typed before this script arrived
