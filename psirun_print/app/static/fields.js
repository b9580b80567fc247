// Reads the forms of templates/fields.html, adds and removes their entries, and puts notes at their fields.

import { $, $$, noteElement, on, parse } from "./page.js";

const FOCUSABLE = "input:not([type=hidden]), select, textarea, button";
let serial = 0;

const parentOf = (field) => field.parentElement.closest("[data-kind]");
const childrenOf = (field) => $$("[data-kind]", field).filter((inner) => parentOf(inner) === field);
const isEmpty = (value) => !Object.keys(value).length;

/** A field's value: a text, a list or a record, with nothing that is empty. */
export function read(field) {
  switch (field.dataset.kind) {
    case "record":
      return Object.fromEntries(childrenOf(field).map((inner) => [inner.dataset.key, read(inner)]).filter(([, value]) => !isEmpty(value)));
    case "list":
      return childrenOf(field).map(read);
    case "ticks":
      return $$("input:checked", field).map((input) => input.value);
    case "tick":
    case "track":
      return $("input:checked", field)?.value ?? "";
    default:
      return $("input, select, textarea", field).value.trim();
  }
}

/** Its value in the markup, before anyone typed. */
export const readAsDrawn = (field) => field.dataset.drawn ?? read($("[data-kind]", parse(field.outerHTML)));

/** Its keys and ids, from its form down. */
export function pathOf(field) {
  const path = [];
  for (let at = field; at && parentOf(at); at = parentOf(at)) path.unshift(at.dataset.key);
  return path;
}

/** The deepest field that there is along a path of keys, and ids or indexes. */
function fieldAt(field, path) {
  for (const step of path) {
    const inner = typeof step === "number" ? childrenOf(field)[step] : childrenOf(field).find((it) => it.dataset.key === step);
    if (!inner) break;
    field = inner;
  }
  return field;
}

/** Shows each note at its field, and gives back those that have none. They take the place of their `owner`'s last. */
export function placeNotes(form, notes, owner = "") {
  for (const old of $$(`.note[data-placed="${owner}"]`, form)) old.remove();
  const undescribed = $$("[aria-describedby]", form).filter((it) => !document.getElementById(it.getAttribute("aria-describedby")));
  for (const input of undescribed) ["aria-describedby", "aria-invalid"].forEach((name) => input.removeAttribute(name));
  return notes.filter((note) => {
    const field = fieldAt(form, note.path ?? []);
    if (field === form) return true;
    const element = Object.assign(noteElement(note), { id: `note-${++serial}` });
    element.dataset.placed = owner;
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
  const path = pathOf(field);
  const place = field && $$(FOCUSABLE, field).indexOf(active);
  const unfolded = $$("details[id][open]", old).map((it) => it.id);
  const unsent = $$("input[id]", old).map((it) => [it.id, it.value]);
  old.replaceWith(fresh);
  for (const [id, value] of unsent) $(`#${id}`)?.setAttribute("value", value);
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  fitAll();
  if (!active) return;
  const form = fresh.matches("[data-kind]") ? fresh : $(`#${active.closest("[data-kind][id]")?.id}`, fresh);
  const again =
    document.getElementById(active.id) ??
    (field && form ? $$(FOCUSABLE, fieldAt(form, path))[place] : $$("a", fresh).find((link) => link.href === active.href));
  (again ?? $("#work")).focus({ preventScroll: true });
  if (again?.matches("textarea, [list]") && again.value === active.value?.trim()) again.value = active.value; // a space at the end is not saved
  if (typeof active.selectionStart === "number") again?.setSelectionRange?.(active.selectionStart, active.selectionEnd);
}

/** What stands around the work, as another copy of the page has it. */
export function swapFrame(page) {
  for (const part of $$("[data-region=frame]", page)) {
    const old = document.getElementById(part.id);
    if (old && old.innerHTML !== part.innerHTML) swap(old, part);
  }
  document.title = page.title;
}

export const edited = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

/** Tells the form's page what was done to an entry. */
const arrange = (entry, does, value) => $("[data-kind]", entry).dispatchEvent(new CustomEvent("arranged", { bubbles: true, detail: { does, value } }));

/** A `spare` one is only offered: it is added when something is typed in it. */
export function addEntry(list, spare = false) {
  const template = $(":scope > template", list);
  const entry = template.content.firstElementChild.cloneNode(true);
  const id = `@${crypto.randomUUID().slice(-10)}`;
  $("[data-kind]", entry).dataset.key = id;
  for (const radio of $$("[type=radio]", entry)) radio.name += id;
  $(":scope > ol", list).append(entry);
  const add = () => arrange(entry, "add", JSON.parse(template.dataset.start));
  if (spare) return entry.addEventListener("input", add, { once: true });
  $(FOCUSABLE, entry).focus();
  add();
}

on("click", "[data-add]", (button, event) => event.detail < 2 && addEntry(button.closest("[data-kind]")));

on("click", "[data-remove]", (button, event) => {
  if (event.detail > 1) return; // a double click would take the next one too
  const [list, entry] = [button.closest("[data-kind=list]"), button.closest(".entry")];
  arrange(entry, "remove");
  entry.remove();
  $(":scope > [data-add]", list).focus();
});

on("click", "[data-raise]", (button) => {
  const entry = button.closest(".entry");
  entry.after(entry.previousElementSibling);
  arrange(entry, "move");
  if (!entry.previousElementSibling) $(FOCUSABLE, entry).focus();
});

// In a field of one line, Enter goes on: to a new entry from the main field of a list's last, or else to the next field.
on("keydown", "[data-kind] textarea:not(.long), #typed input:is([list], [inputmode])", (area, event) => {
  // Safari ends a composition before it reports the Enter that did so, which has this code.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  const [field, entry] = [area.closest("[data-kind]"), area.closest(".entry")];
  const isMain = entry && (field.parentElement === entry || field.dataset.key === entry.dataset.main);
  if (isMain && !entry.nextElementSibling && area.value.trim()) return addEntry(entry.closest("[data-kind=list]"));
  const all = $$(FOCUSABLE, $("#work")).filter((it) => it.offsetParent && !it.matches("[data-remove], [data-raise]"));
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
