// Reads the forms of templates/fields.html, adds and removes their entries, and puts notes at their fields.

import { $, $$, noteElement, on } from "./page.js";

const FOCUSABLE = "input:not([type=hidden]), select, textarea, button";
let serial = 0;

const parentOf = (field) => field.parentElement.closest("[data-kind]");
const childrenOf = (field) => $$("[data-kind]", field).filter((inner) => parentOf(inner) === field);
const isEmpty = (value) => !Object.keys(value).length;

/** A list's entries that count. One that was just added counts once something is typed in it. */
const entriesOf = (list) =>
  childrenOf(list).filter((entry) => !isEmpty(read(entry)) || (entry.dataset.kind === "record" && !entry.parentElement.matches("[data-spare]")));

/** A field's value: a text, a list or a record, with nothing that is empty. */
export function read(field) {
  switch (field.dataset.kind) {
    case "record":
      return Object.fromEntries(childrenOf(field).map((inner) => [inner.dataset.key, read(inner)]).filter(([, value]) => !isEmpty(value)));
    case "list":
      return entriesOf(field).map(read);
    case "ticks":
      return $$("input:checked", field).map((input) => input.value);
    case "tick":
    case "track":
      return $("input:checked", field)?.value ?? "";
    default:
      return $("input, select, textarea", field).value.trim();
  }
}

/** The deepest field that there is along a path. */
function fieldAt(field, path) {
  for (const step of path) {
    const inner = field.dataset.kind === "list" ? entriesOf(field)[step] : childrenOf(field).find((it) => it.dataset.key === step);
    if (!inner) break;
    field = inner;
  }
  return field;
}

/** Shows each note at its field, and gives back those that have none. */
export function placeNotes(form, notes) {
  for (const old of $$(".note[data-placed]", form)) old.remove();
  for (const input of $$("[aria-describedby]", form)) ["aria-describedby", "aria-invalid"].forEach((name) => input.removeAttribute(name));
  return notes.filter((note) => {
    const field = fieldAt(form, note.path ?? []);
    if (field === form) return true;
    const element = Object.assign(noteElement(note), { id: `note-${++serial}` });
    element.dataset.placed = "";
    field.append(element);
    const input = $(FOCUSABLE, field);
    input?.setAttribute("aria-describedby", element.id);
    if (note.kind === "error") {
      input?.setAttribute("aria-invalid", "true");
      field.closest("details")?.setAttribute("open", "");
    }
    return false;
  });
}

/** Puts a newly drawn element in an old one's place, and keeps the user's: the focus, the caret, what is unfolded. */
export function swap(old, fresh) {
  const active = old.contains(document.activeElement) ? document.activeElement : null;
  const field = active?.closest("[data-kind]");
  const path = [];
  for (let at = field; at && parentOf(at); at = parentOf(at)) path.unshift(at.dataset.key ?? childrenOf(parentOf(at)).indexOf(at));
  const place = field && $$(FOCUSABLE, field).indexOf(active);
  const unfolded = $$("details[id][open]", old).map((it) => it.id);
  const unsent = $$("input[id]", old).map((it) => [it.id, it.value]);
  old.replaceWith(fresh);
  for (const [id, value] of unsent) $(`#${id}`)?.setAttribute("value", value);
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  fitAll();
  if (!active) return;
  const form = fresh.matches("[data-kind]") ? fresh : $("[data-kind]", fresh);
  const again =
    document.getElementById(active.id) ??
    (field && form ? $$(FOCUSABLE, fieldAt(form, path))[place] : $$("a", fresh).find((link) => link.href === active.href));
  (again ?? $("#work")).focus({ preventScroll: true });
  if (typeof active.selectionStart === "number") again?.setSelectionRange?.(active.selectionStart, active.selectionEnd);
}

export const edited = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

function addEntry(list) {
  const entry = $(":scope > template", list).content.firstElementChild.cloneNode(true);
  serial++;
  for (const radio of $$("[type=radio]", entry)) radio.name += serial;
  $(":scope > ol", list).append(entry);
  $(FOCUSABLE, entry).focus();
}

on("click", "[data-add]", (button) => addEntry(button.closest("[data-kind]")));

on("click", "[data-remove]", (button) => {
  const list = button.closest("[data-kind=list]");
  button.closest(".entry").remove();
  $(":scope > [data-add]", list).focus();
  edited(list);
});

// In a field of one line, Enter goes on: to a new entry from a list's last, or else to the next field.
on("keydown", "[data-kind] textarea:not(.long)", (area, event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  const entry = area.closest(".entry");
  if (entry && !entry.nextElementSibling && area.value.trim()) return addEntry(entry.closest("[data-kind=list]"));
  const all = $$(FOCUSABLE, $("#work")).filter((it) => it.offsetParent && !it.matches("[data-remove]"));
  all[all.indexOf(area) + 1]?.focus();
});

// Where the browser does not grow a field with its text, we do.
function fit(area) {
  if (CSS.supports("field-sizing", "content") || !area.offsetParent) return;
  area.style.height = "auto";
  area.style.height = `${area.scrollHeight + 1}px`;
}
const fitAll = () => $$("[data-kind] textarea").forEach(fit);
on("input", "[data-kind] textarea", fit);
document.addEventListener("toggle", fitAll, true);
document.fonts.ready.then(fitAll);
