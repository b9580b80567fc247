// A page of a file that saves itself. It tells the server what was done, and asks the user where two hands differ.

import { showPages } from "./desk.js";
import { edited, placeNotes, swap, swapFrame } from "./fields.js";
import { alerts, button, go, leaving, row, say, tell, typeOn } from "./notices.js";
import { arranged, drop, keep, leftOver, outgoing, queue, revive, settle, startFrom, typedIn } from "./operations.js";
import { $, $$, ask, keepFile, latest, make, noteElement, notesOf, on, onFiles, parse, showNotes, stored } from "./page.js";

export { tell };

const PAUSE_MS = 400; // after a keystroke, before saving
const WATCH_MS = 2000; // between looks at the file, for edits made elsewhere

const root = () => $("#work").dataset.root; // it changes if the file is renamed
let state, waiting;
let stale = false; // the file has something that the page does not show
let trouble = false; // the alerts say why something is not saved
let announce = (type) => document.dispatchEvent(new Event(type));
let composing = false;
let changes = 0; // counts all that is done here, so that a drawing from before any of it is not shown

const request = (sending) => ({
  section: state.section,
  version: state.version,
  operations: sending.map(({ own, held, where, ...operation }) => operation),
  revive,
  page: location.pathname,
  secrets: Boolean($(".secret[open]")),
});

function status(name, words) {
  $("#saved").dataset.state = name;
  if ($("#saved span").textContent !== words) $("#saved span").textContent = words;
  $("#saved .file").hidden = name !== "saved";
}

let shownNotes;
function take(fresh) {
  stale ||= Boolean(state) && fresh.name !== state.name;
  state = { ...state, ...fresh };
  $("#saved .file").textContent = ` in ${state.name}`;
  for (const way of ["undo", "redo"]) {
    $(`#${way}`).disabled = !state[way];
    $(`#${way}`).title = $(`#${way} span`).textContent = state[way]?.name ?? "";
  }
  const notes = [...state.notes, ...queue.flatMap((it) => (it.does !== "remove" && it.held?.fault) || [])]; // what was removed has no field
  if (shownNotes === (shownNotes = JSON.stringify(notes))) return;
  const within = notes.map((note) => ({ ...note, path: note.path?.slice(state.section.length) }));
  const loose = $("#typed") ? placeNotes($("#typed"), within, "saving").filter((note) => !note.path?.length) : [];
  $("#loose")?.remove();
  if (loose.length) $("#work > header").append(make("div", { id: "loose", className: "group" }, ...loose.map((note) => noteElement(note))));
}

function start() {
  const drawn = JSON.parse($("#work").dataset.state);
  startFrom(drawn);
  shownNotes = null;
  take(drawn);
  stale = false;
}

export const preview = latest(async () => {
  const address = $("[data-preview]")?.dataset.preview;
  if (address) await showPages(ask(address, request(outgoing({ forSaving: false }))), preview);
});

/** Draws the page again from the file. The form is left alone while it holds anything that the file does not. */
async function redraw(region = "work") {
  const [seen, index] = [changes, state.place?.[1]];
  const address = index === undefined ? location.pathname : location.pathname.replace(/\d+$/, index + 1);
  const response = await fetch(address + location.search).catch(() => null);
  const page = await response?.text().then(parse, () => null);
  if (!page || leaving) return;
  const fresh = $("[data-region=work]", page);
  const isThisEntry = fresh && String(JSON.parse(fresh.dataset.state).section) === String(state.section);
  if (state.section.length > 1 && fresh && !isThisEntry) return void (stale = true); // it has moved again
  if (region === "work" && (queue.length || composing || seen !== changes)) stale = true;
  else if (region === "work") {
    if (!isThisEntry) return go({ go: response.url });
    history.replaceState(null, "", response.url);
    showWork(fresh);
  }
  showFrame(page);
}

function showWork(fresh) {
  swap($("#work"), fresh);
  start();
  preview();
  announce("redrawn");
}

function showFrame(page) {
  swapFrame(page);
  showCurrentRunner();
}

/** Goes to a page that the user is already typing for, into `catcher`. Loading it afresh would lose keys. */
async function turnTo(reply, catcher) {
  const page = await fetch(reply.go).then((response) => response.text()).then(parse, () => null);
  if (!page || !$("[data-region=work]", page) || queue.length) return go(reply);
  const scripts = (it) => $$("script", it).map((script) => script.getAttribute("src")).join();
  if (scripts(page) !== scripts(document) || !$("#desk")) {
    announce = () => {}; // the scripts that listen were the last page's
    $("#desk")?.remove();
    $("#work").after($("#desk", page));
  }
  changes++;
  history.pushState(null, "", reply.go);
  onpopstate = () => location.pathname === reply.go || location.reload();
  showWork($("[data-region=work]", page));
  showFrame(page);
  tell(reply.said);
  if (catcher.isConnected) typeOn(reply.focus, catcher.value);
  document.activeElement.scrollIntoView({ block: "nearest" });
}

export const refresh = () => redraw("frame");

function showCurrentRunner() {
  const link = $(".many [aria-current]");
  if (link) $(".many").scrollTop = link.offsetTop - $(".many").clientHeight / 2;
}

const versus = (whose, text) => make("div", { className: "versus" }, make("span", { className: "label" }, whose), " ", text);

/** A button that settles something that is held up. The page is then drawn from the file. */
const settling = (words, work) => button(words, () => (work(), keep(), (stale = true), say(), $("#work").focus(), save()));

function askAbout(operation) {
  const { where, mine, theirs, was, gone, called, instead } = operation.held.conflict;
  const isAffected = (it) => (gone ? it.path.includes(gone) : it === operation);
  const takeTheirs = settling("Take theirs", () => drop(isAffected));
  if (!gone) {
    const note = { kind: "warning", text: `${where} was also changed in another tab or program. Which shall stand?` };
    const keepMine = settling("Keep mine", () => (operation.was = was ?? ""));
    const yours = mine || (operation.does === "remove" ? "(removed)" : "(empty)");
    return noteElement(note, versus("Yours", yours), versus("Theirs", theirs || "(empty)"), row(keepMine, takeTheirs));
  }
  const note = { kind: "warning", text: `“${called}” was removed or rewritten in another tab or program, while you were changing it here.` };
  const typed = queue.filter(isAffected).filter((it) => it.now ?? it.option).map((it) => `${it.where.split(" › ").at(-1)}: ${it.now ?? it.option}`);
  const passOn = () => {
    for (const it of [...queue, state]) for (const key of ["path", "section", "after"]) it[key] &&= it[key].map((step) => (step === gone ? instead : step));
  };
  const choices = [settling("Keep mine", () => revive.push(gone)), takeTheirs, ...(instead ? [settling("They are the same one", passOn)] : [])];
  return noteElement(note, versus("Yours", [called, ...typed].join("\n")), versus("Theirs", theirs || "(removed)"), row(...choices));
}

function showHeld() {
  const first = queue.find((it) => it.held?.conflict ?? it.held?.fault);
  const shown = JSON.stringify(first && [first.held, first.now]);
  if (first && alerts.dataset.shown !== shown) {
    const fault = () => {
      const text = `${first.held.fault.where || first.where}: ${first.held.fault.text}.`;
      const typed = first.now ? [versus("Not saved", first.now)] : [];
      return noteElement({ kind: "error", text }, ...typed, row(settling(first.does === "remove" ? "Put it back" : "Drop this edit", () => drop((it) => it === first || it.held?.waits))));
    };
    say(first.held.conflict ? askAbout(first) : fault());
    alerts.dataset.shown = shown;
  } else if (!first && trouble) say();
  trouble = Boolean(first);
}

/** Sends what has been done, or with nothing to send just asks whether the file has changed. */
const save = latest(async () => {
  clearTimeout(waiting);
  if (leaving) return;
  const sending = outgoing({ forSaving: true });
  let reply;
  try {
    reply = await ask(`${root()}save`, request(sending));
  } catch (error) {
    const notes = notesOf(error);
    if (!queue.length && !error.away) return go({}); // the file is gone or at fault, as its page will say
    status(queue.length ? "unsaved" : "away", queue.length ? "Not saved yet" : "Saved, but not connected");
    trouble = true;
    return showNotes(alerts, queue.length ? [...notes, { text: "What you typed is kept in this browser, and is saved as soon as it can be." }] : notes);
  }
  const { results, stale: isStale, ...fresh } = reply;
  const wrote = results.some((it) => "stored" in it);
  if (wrote && !trouble) say(); // what was said of the last step no longer holds
  settle(sending, results);
  stale ||= isStale;
  take(fresh);
  showHeld();
  if (trouble) status("unsaved", "Not saved");
  if (queue.some((it) => !it.held && !sending.some(({ own }) => own === it))) waiting = setTimeout(save, PAUSE_MS);
  if (wrote) announce("saved");
  if (!state.place && !queue.length) return go({ go: state.section[0] === "runners" ? root() : location.pathname.replace(/\d+$/, ""), said: "That was removed or rewritten in another tab or program." });
  if (!queue.length) status("saved", "Saved");
  if (state.place && ((stale && !queue.length) || wrote)) await redraw(stale ? "work" : "frame");
});

export async function isSaved() {
  await save();
  if (queue.some((it) => !it.held) && !trouble) await save();
  return !queue.length;
}

/** Does a button's work on the saved file, and shows the result. */
export async function act(address, form = new FormData(), focus = document.activeElement?.id, catcher = null) {
  if (!(await isSaved()) && !address.includes("/alphabet?")) return false;
  form.set("page", location.pathname);
  try {
    status("saving", "Saving…");
    const reply = await ask(address, form);
    if (reply.go && catcher) return await turnTo(reply, catcher), true;
    if (reply.go && (reply.focus || reply.go !== location.pathname)) return go(reply), true;
    const now = await ask(`${root()}save`, request([]));
    if (!now.place) return go({ said: reply.said }), true;
    stale = true;
    await save();
    if (!trouble) tell(reply.said);
    if (!document.activeElement.matches("input, select, textarea")) document.getElementById(focus)?.focus();
    return true;
  } catch (error) {
    showNotes(alerts, notesOf(error));
    return false;
  } finally {
    if (!queue.length) status("saved", "Saved");
  }
}

let acting = false; // a double click is one click
async function once(work) {
  if (acting || leaving) return;
  acting = true;
  return work().finally(() => (acting = false));
}
on("click", "button[data-do]:not([data-types-on])", (element, event) => event.detail < 2 && once(() => act(element.dataset.do)));
on("submit", "form[data-do]:not([data-types-on])", (form, event) => (event.preventDefault(), once(() => act(form.dataset.do, new FormData(form)))));

// A button that leads to a new field: what is typed until that is there waits out of sight.
on("click", "button[data-types-on]", (element) =>
  once(async () => {
    const catcher = make("input", { className: "unseen", ariaLabel: element.textContent });
    $(".alerts").append(catcher);
    catcher.focus({ preventScroll: true });
    await act(element.dataset.do, new FormData(), element.id, catcher);
    catcher.remove();
  }),
);

// A form that adds one thing after another is free for the next at once, and they are added in turn.
const entered = [];
const addEntered = latest(async () => {
  while (entered.length && !leaving) {
    const box = () => $("form[data-types-on] input");
    const form = new FormData(box().form);
    form.set(box().name, entered[0]);
    if (acting) await new Promise((resolve) => setTimeout(resolve, 50));
    else if (await once(() => act(box().form.dataset.do, form, box().id, box()))) entered.shift();
    else box().value = [...entered.splice(0), box().value].filter(Boolean).join(", ");
  }
});
on("submit", "form[data-types-on]", (form, event) => {
  event.preventDefault();
  entered.push($("input", form).value);
  $("input", form).value = "";
  $("input", form).focus();
  addEntered();
});

// It takes back the step that it names, or what was typed here a moment ago.
on("click", "#undo, #redo", ({ id }) =>
  once(async () => {
    if (queue.length && !(await isSaved())) return;
    if (state[id]) await act(`${root()}${id}?step=${state[id].key}`);
  }),
);

function changed(pause) {
  changes++;
  if (!queue.length) return;
  if ($("#saved").dataset.state !== "unsaved") status("saving", "Saving…");
  clearTimeout(waiting);
  waiting = setTimeout(save, pause);
  preview();
}

on("input", "#typed", (_, { target }) => {
  if (target.type === "file") return;
  const field = target.closest("[data-kind]");
  typedIn(field);
  // A picture, and a choice that other fields depend on, need the form drawn again.
  const reshapes = target.type === "hidden" || (field.dataset.key === target.closest("[data-varies]")?.dataset.varies && target.matches("select"));
  stale ||= reshapes;
  changed(reshapes ? 0 : PAUSE_MS);
});
on("arranged", "#typed", (_, { target, detail }) => (arranged(detail.does, target, detail.value), changed(0)));
for (const type of ["compositionstart", "compositionend"]) document.addEventListener(type, () => (composing = type === "compositionstart"));
document.addEventListener("toggle", (event) => event.target.matches(".secret") && preview(), true);

function setPicture(area, name) {
  const input = $("input[type=hidden]", area);
  area.closest("[data-kind]").dataset.drawn ??= input.value; // a hidden input's markup changes with it
  input.value = name;
  edited(input);
}
on("click", "[data-clear]", (element) => setPicture(element.closest(".drop"), ""));
onFiles("[data-kind=picture] .drop", (area, [file]) =>
  keepFile(file).then((name) => (say(), setPicture(area, name)), (error) => showNotes(alerts, notesOf(error))),
);

on("change", "#language", async (select) => {
  if (!(await isSaved())) return;
  document.cookie = `lang=${select.value}; path=${root()}; max-age=31536000; samesite=strict`;
  go({});
});

// In a field, these keys are the browser's own undo.
document.addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (key === "s") return event.preventDefault(), save();
  if (["z", "y"].includes(key) && !event.target.matches("textarea, input:not([type=checkbox], [type=radio])")) {
    $(key === "y" || event.shiftKey ? "#redo" : "#undo").click();
  }
});

// A link waits for the save, and is not followed from a page that holds the only copy of something.
on("click", "a[href]:not([target], [download], [href^='#'])", async (link, event) => {
  if (!queue.length || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (await isSaved()) go({ go: link.href });
});
addEventListener("beforeunload", (event) => !leaving && (queue.length || entered.length || $("form[data-types-on] input")?.value) && event.preventDefault());
document.addEventListener("visibilitychange", save);

/** Typing that a closed tab never saved is offered on any page of its file. */
async function offerDraft() {
  const [key, draft] = (await leftOver())[0] ?? [];
  const area = $("#drafts");
  const shown = key ? `${key} ${state.version}` : "";
  if (area.dataset.shown === shown) return;
  area.dataset.shown = shown;
  if (!key) return area.replaceChildren();
  // Its last save may have been written, though the answer found no tab.
  const reply = await ask(`${root()}unsaved`, request(draft.operations)).catch(() => null);
  if (!stored("localStorage", key)) return; // it was settled meanwhile
  const left = draft.operations.map((it, n) => (reply ? reply.left[n] : {}) && { ...it, ...reply?.left[n] }).filter(Boolean);
  if (left.length < draft.operations.length) {
    draft.operations = draft.operations.filter((_, n) => reply.left[n]);
    stored("localStorage", key, left.length ? draft : null);
    save(); // this page may have been drawn before it
  }
  if (!left.length) return offerDraft();
  const choice = (words, work) => button(words, () => (work(), stored("localStorage", key, null), offerDraft()));
  const adopt = () => (queue.push(...draft.operations.map((it) => ({ ...it, held: null }))), keep(), (stale = true), changed(0));
  const done = { add: "(an entry added)", move: "(an entry moved)", remove: "(an entry removed)" };
  const words = (it) => (done[it.does] ?? it.option ?? (it.mine || it.now || "(cleared)")) + (it.fault ? `\n${it.fault}.` : "");
  const lines = left.slice(0, 8).map((it) => versus(it.where, words(it)));
  const saving = left.some((it) => !it.fault) ? [choice("Save it now", adopt)] : [];
  const note = { kind: "warning", text: "This was typed in a tab that closed before it was saved." };
  area.replaceChildren(noteElement(note, ...lines, row(...saving, choice("Drop it", () => {}))));
}

start();
if ($("#contents") && $("#contents summary").offsetParent) $("#contents").open = false;
matchMedia("(min-width: 1101px)").onchange = (wide) => $("#contents")?.toggleAttribute("open", wide.matches);
showCurrentRunner();
// Someone quick may have typed before this script arrived.
for (const field of $$("#typed [data-kind]:not([data-kind=record], [data-kind=list])")) typedIn(field);
changed(0);
preview();
offerDraft();
setInterval(() => document.hidden || acting || (offerDraft(), $("#saved").dataset.state === "saving" || save()), WATCH_MS);
