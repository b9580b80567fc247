// A page of a file that saves itself.
//
// `base` is the form as it was last saved. Each save sends that and the form as it is now, and the server merges
// the difference into whatever the file has become. Until it says so, a draft is kept in the browser.

import { showPages } from "./desk.js";
import { edited, placeNotes, read, swap } from "./fields.js";
import { $, $$, ask, keepFile, latest, make, noteElement, notesOf, on, onFiles, parse, post, showNotes, stored } from "./page.js";

const PAUSE_MS = 400; // after a keystroke, before saving
const WATCH_MS = 2000; // between looks at the file, for edits made elsewhere

const root = $("#work").dataset.root;
const draftKey = `draft ${location.pathname}`;
const alerts = $("#alerts");
let state, base, sent, settled, stale, waiting;
let trouble = false; // the alerts say why the form is not saved
let leaving = false;
let drawings = 0; // a button means what it did in the drawing that it was pressed in

const typed = () => ($("#typed") ? read($("#typed")) : {});
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const isDirty = () => !same(typed(), base);
const edit = () => ({ ...state.at, base, mine: typed(), sent, settled, page: location.pathname, secrets: Boolean($(".secret[open]")) });

const keepDraft = () => stored("localStorage", draftKey, isDirty() ? edit() : null);

function status(name, words) {
  $("#saved").dataset.state = name;
  if ($("#saved span").textContent !== words) $("#saved span").textContent = words;
  $("#saved .file").hidden = name !== "saved";
}

function say(...elements) {
  alerts.dataset.shown = "";
  alerts.replaceChildren(...elements);
}

const button = (words, onclick) => make("button", { className: "button small", type: "button", onclick }, words);
const row = (...children) => make("div", { className: "row" }, ...children);

/** Says something until it is dismissed, or something else is said. */
export function tell(text, words = "OK", dismissed = () => {}) {
  const close = button(words, () => (say(), dismissed()));
  say(...(text ? [noteElement({ text }, row(close))] : []));
}

function take(fresh) {
  state = fresh;
  $("#undo").disabled = !state.undo;
  $("#redo").disabled = !state.redo;
  const loose = $("#typed") ? placeNotes($("#typed"), state.notes) : [];
  $("#loose")?.remove();
  const own = loose.filter((note) => !note.path?.length);
  if (own.length) $("#work > header").append(make("div", { id: "loose", className: "group" }, ...own.map((note) => noteElement(note))));
}

function start() {
  // From the markup, since someone quick may have typed before this script arrived.
  base = $("#typed") ? read($("#typed", parse($("#typed").outerHTML))) : {};
  [sent, settled, stale] = [null, {}, false];
  take(JSON.parse($("#work").dataset.state));
}

export const preview = latest(async () => {
  const address = $("#typed")?.dataset.preview;
  if (address) await showPages(ask(address, edit()), preview);
});

/** Draws the page again from the file. The form is left alone if it holds typing that the file does not. */
async function redraw(region = "work") {
  const index = state.at.section[1];
  const moved = stale && index !== undefined ? location.pathname.replace(/\d+$/, index + 1) : location.pathname;
  const response = await fetch(moved + location.search).catch(() => null);
  const page = response && parse(await response.text());
  if (!page) return;
  if (region === "work" && !isDirty()) {
    if (!$("[data-region=work]", page) || (response.redirected && !$("#board", page))) return go(response.url);
    history.replaceState(null, "", response.url);
    swap($("#work"), $("#work", page));
    drawings++;
    start();
    preview();
    document.dispatchEvent(new Event("redrawn"));
  }
  for (const fresh of $$("[data-region=frame]", page)) {
    const old = document.getElementById(fresh.id);
    if (old && old.innerHTML !== fresh.innerHTML) swap(old, fresh);
  }
  document.title = page.title;
  showCurrentRunner();
}

function showCurrentRunner() {
  const link = $(".many [aria-current]");
  if (link) $(".many").scrollTop = link.offsetTop - $(".many").clientHeight / 2;
}

/** Draws the form again with values that are not in the file yet. */
async function redrawWith(values) {
  const before = typed();
  const page = parse(await (await post(location.pathname, values, "text/html")).text());
  if ($("#typed", page) && same(before, typed())) swap($("#typed"), $("#typed", page));
  preview();
}

function go(address, said, focus) {
  leaving = true;
  stored("sessionStorage", "arriving", { said, focus });
  location.assign(address);
}

function discard() {
  stored("localStorage", draftKey, null);
  go(location.href);
}

function askAbout(conflicts) {
  if (alerts.dataset.shown === JSON.stringify(conflicts)) return;
  const version = (whose, text) => make("div", { className: "versus" }, make("span", { className: "label" }, whose), " ", text || "(removed)");
  const question = ({ key, label, mine, theirs }) => {
    const settle = (keepMine) => () => ((settled[key] = keepMine), $("#work").focus(), save());
    const note = { kind: "warning", text: `“${label}” was also changed in another tab or program. Which shall stand?` };
    return noteElement(note, version("Yours", mine), version("Theirs", theirs), row(button("Keep mine", settle(true)), button("Take theirs", settle(false))));
  };
  say(question(conflicts[0]));
  alerts.dataset.shown = JSON.stringify(conflicts);
}

/** Sends the form, or with nothing typed just asks whether the file has changed. */
const save = latest(async () => {
  clearTimeout(waiting);
  if (leaving) return;
  const sending = edit();
  const hadTyping = isDirty();
  let reply;
  try {
    if (hadTyping) {
      sent ??= sending.mine; // it may be saved though no answer comes
      keepDraft();
    }
    reply = await ask(`${root}save`, sending);
    sent = sending.sent;
  } catch (error) {
    const notes = notesOf(error);
    if (!error.away) sent = sending.sent;
    if (!hadTyping && !error.away) return go(location.href); // the file is gone or at fault, as its page will say
    status(hadTyping ? "unsaved" : "away", hadTyping ? "Not saved yet" : "Saved, but not connected");
    trouble = true;
    return showNotes(alerts, hadTyping ? [...notes, { text: "What you typed is kept on this page, and is saved as soon as it can be." }] : notes);
  }
  if (reply.gone) {
    stored("localStorage", draftKey, null);
    return go(root, "That was removed or rewritten in another tab or program.");
  }
  if (reply.conflicts || reply.faults) {
    status("unsaved", "Not saved");
    trouble = true;
    if (reply.conflicts) return askAbout(reply.conflicts);
    if (alerts.dataset.shown === JSON.stringify(reply.faults)) return;
    placeNotes($("#typed"), reply.faults);
    const text = `${reply.faults[0].text}. Nothing more is saved on this page until that is mended.`;
    say(noteElement({ kind: "error", text }, row(button("Drop my edits", discard))));
    return void (alerts.dataset.shown = JSON.stringify(reply.faults));
  }
  const differs = trouble || reply.at.version !== state.at.version;
  [base, sent, settled, stale] = [sending.mine, null, {}, stale || reply.elsewhere];
  if (trouble) say();
  trouble = false;
  if (differs) take(reply);
  if (hadTyping || differs) keepDraft();
  if (!isDirty()) status("saved", "Saved");
  if (hadTyping) document.dispatchEvent(new Event("saved"));
  if (stale || hadTyping) await redraw(stale ? "work" : "frame");
});

export const isSaved = async () => (await save(), !isDirty());

/** Does a button's work on the saved file, and shows the result. */
export async function act(address, form = new FormData(), focus = document.activeElement?.id) {
  const seen = drawings;
  if (!(await isSaved())) return false;
  if (drawings !== seen) return tell("The file was just changed somewhere else. Look at it again, and then try once more."), false;
  if (!form.has("version")) form.set("version", state.at.version);
  form.set("page", location.pathname);
  try {
    status("saving", "Saving…");
    const reply = await ask(address, form);
    if (reply.go && (reply.focus || reply.go !== location.pathname)) return go(reply.go, reply.said, reply.focus), true;
    await redraw();
    reply.said ? tell(reply.said) : say();
    document.getElementById(focus)?.focus();
    return true;
  } catch (error) {
    showNotes(alerts, notesOf(error));
    return false;
  } finally {
    status("saved", "Saved");
  }
}

let acting = false; // a double click is one click
async function actOnce(element, form) {
  if (acting || leaving) return;
  acting = true;
  await act(element.dataset.do, form).finally(() => (acting = false));
}
on("click", "button[data-do]", (element) => actOnce(element));
on("submit", "form[data-do]", (form, event) => (event.preventDefault(), actOnce(form, new FormData(form))));

on("input", "#typed", (_, event) => {
  if (event.target.type === "file") return;
  keepDraft();
  if ($("#saved").dataset.state !== "unsaved") status("saving", "Saving…");
  clearTimeout(waiting);
  waiting = setTimeout(save, PAUSE_MS);
  const key = event.target.closest("[data-kind]").dataset.key;
  if (event.target.type === "hidden" || (key && event.target.closest("[data-varies]")?.dataset.varies === key)) redrawWith(edit()).catch(notesOf);
  else preview();
});
document.addEventListener("toggle", (event) => event.target.matches(".secret") && preview(), true);

function setPicture(area, name) {
  const input = $("input[type=hidden]", area);
  input.value = name;
  edited(input);
}
on("click", "[data-clear]", (element) => setPicture(element.closest(".drop"), ""));
onFiles("[data-kind=picture] .drop", (area, [file]) =>
  keepFile(file).then((name) => (say(), setPicture(area, name)), (error) => showNotes(alerts, notesOf(error))),
);

on("change", "#language", async (select) => {
  if (!(await isSaved())) return;
  document.cookie = `lang=${select.value}; path=${root}; max-age=31536000; samesite=strict`;
  go(location.href);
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
on("click", "a[href]:not([target], [href^='#'])", async (link, event) => {
  if (!isDirty() || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (await isSaved()) go(link.href);
});
addEventListener("beforeunload", (event) => !leaving && isDirty() && event.preventDefault());
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.addEventListener("visibilitychange", save);

async function arrive() {
  start();
  if ($("#contents") && $("#contents summary").offsetParent) $("#contents").open = false;
  matchMedia("(min-width: 1101px)").onchange = (wide) => $("#contents")?.toggleAttribute("open", wide.matches);
  showCurrentRunner();
  const { said, focus } = stored("sessionStorage", "arriving") ?? {};
  stored("sessionStorage", "arriving", null);
  if (said) tell(said);
  if (focus) (document.getElementById(focus) ?? $("#typed textarea"))?.focus();
  const draft = $("#typed") && stored("localStorage", draftKey);
  if (isDirty()) edited($("#typed"));
  else if (draft) {
    status("saving", "Saving…");
    await redrawWith(draft);
    [state.at, base, sent, stale] = [{ section: draft.section, version: draft.version, among: draft.among }, draft.base, draft.sent, true];
    await save();
  }
  preview();
  setInterval(() => document.hidden || acting || $("#saved").dataset.state === "saving" || save(), WATCH_MS);
}
arrive();
