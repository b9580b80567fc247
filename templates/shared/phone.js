// Keeps what is typed on a web page in the browser, and saves it as a file for the GM.
"use strict";

addEventListener("DOMContentLoaded", () => {
  const status = document.getElementById("status");
  const button = document.getElementById("save");
  if (!status || !button) return;

  const isTick = (control) => control.type === "checkbox";
  const typed = (control) => (isTick(control) ? control.checked : control.value);
  const printed = (control) => (isTick(control) ? control.defaultChecked : control.defaultValue);
  const isChanged = (control) => typed(control) !== printed(control);
  const labelOf = (control) => control.labels[0]?.textContent ?? "";

  // Each box is stored alone, under whose sheet it is and which printing of it. So two tabs do not undo
  // each other, and last week's typing never lands on this week's sheet.
  const sheets = [...document.querySelectorAll(".leaf[data-copy]")].map((element) => {
    const copy = JSON.parse(element.dataset.copy);
    const controls = [...element.querySelectorAll(`textarea[id^="${element.id}-"], input[id^="${element.id}-"]`)];
    const boxes = new Map(controls.map((control) => [control.id.slice(element.id.length + 1), control]));
    const owner = `psirun-print/${copy.owner}/`;
    return { element, copy, boxes, owner, printing: `${owner}${copy.printing}/` };
  });

  let canStore = true;
  let isUnsaved = false;

  function say(state) {
    const shown = canStore || state === "saved" || state === "nothing" ? state : "no_storage";
    if (status.textContent !== status.dataset[shown]) status.textContent = status.dataset[shown];
    status.classList.toggle("alarm", shown === "no_storage");
  }

  function withStorage(work) {
    try {
      work(localStorage);
    } catch {
      canStore = false; // it is switched off, or full
    }
  }

  function restore(storage) {
    for (const { boxes, printing } of sheets) {
      for (const [name, control] of boxes) {
        const kept = storage.getItem(printing + name);
        if (isTick(control)) control.checked = kept === null ? printed(control) : kept === "true";
        else control.value = kept ?? printed(control);
      }
    }
  }

  // Words that never reached the GM would otherwise vanish when a newer sheet comes.
  function showEarlier(storage) {
    const keys = Object.keys(storage).sort();
    for (const { element, boxes, owner } of sheets) {
      const present = [...boxes.values()].filter((control) => !isTick(control)).map((control) => control.value);
      const older = keys.filter((key) => key.startsWith(owner) && !sheets.some((it) => key.startsWith(it.printing)));
      const notice = document.getElementById("earlier").content.firstElementChild.cloneNode(true);
      for (const key of older) {
        const control = boxes.get(key.split("/").pop());
        const text = storage.getItem(key).trim();
        if ((control && isTick(control)) || present.some((value) => value.includes(text))) continue;
        const [term, words] = ["dt", "dd"].map((tag) => document.createElement(tag));
        term.textContent = control ? labelOf(control) : key.split("/").pop();
        words.textContent = text;
        notice.querySelector("dl").append(term, words);
      }
      notice.querySelector("button").addEventListener("click", () => {
        older.forEach((key) => storage.removeItem(key));
        notice.remove();
      });
      if (notice.querySelector("dd")) element.prepend(notice);
    }
  }

  const touched = () => sheets.filter(({ boxes }) => [...boxes.values()].some(isChanged));

  function save() {
    const changed = touched();
    if (!changed.length) return say("nothing");
    const values = (boxes, ticks) =>
      Object.fromEntries([...boxes].filter(([, it]) => isTick(it) === ticks).map(([name, it]) => [name, typed(it)]));
    const copies = changed.map(({ copy: { sheet, memo }, boxes }) => (
      { sheet, memo, texts: values(boxes, false), ticks: values(boxes, true) }
    ));
    const file = { "psirun-print": "sheets", format: 1, game: button.dataset.game, copies };
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([JSON.stringify(file, null, 1)], { type: "application/json" }));
    link.download = `${changed.slice(0, 3).map(({ copy }) => copy.file).join("-")}.json`;
    link.click();
    isUnsaved = false;
    say("saved");
  }

  for (const { boxes, printing } of sheets) {
    for (const [name, control] of boxes) {
      control.addEventListener("input", () => {
        withStorage((storage) =>
          isChanged(control) ? storage.setItem(printing + name, typed(control)) : storage.removeItem(printing + name),
        );
        isUnsaved = true;
        say("kept");
      });
    }
  }
  // A tick's word is a larger target for a thumb than the tick.
  for (const choice of document.querySelectorAll(".choice")) {
    choice.addEventListener("click", ({ target }) => target.matches("input, label") || choice.querySelector("input")?.click());
  }
  withStorage((storage) => {
    restore(storage);
    showEarlier(storage);
    storage.setItem("psirun-print/probe", "1");
    storage.removeItem("psirun-print/probe");
  });
  // Whatever this tab could not store is only on the page, so another tab must not redraw it.
  addEventListener("storage", () => canStore && withStorage(restore));
  addEventListener("beforeunload", (event) => isUnsaved && !canStore && event.preventDefault());
  button.addEventListener("click", save);
  button.hidden = false;
  say(touched().length ? "kept" : "ready");
});
