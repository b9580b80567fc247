// Keeps what is typed on a web page in the browser, and hands it over for the GM as a file or as text.
"use strict";

addEventListener("DOMContentLoaded", () => {
  const status = document.getElementById("status");
  const button = document.getElementById("save");
  if (!status || !button) return;
  // A pack's own copy of phone.html may be older than these two.
  const copyButton = document.getElementById("copy");
  const textBox = document.getElementById("text");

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
    const sentKey = `psirun-print/sent/${copy.owner}/${copy.printing}`;
    return { element, copy, boxes, owner, printing: `${owner}${copy.printing}/`, sentKey, sendings: [] };
  });

  let canStore = true;
  let isUnsaved = false;

  function say(state) {
    const shown = !canStore && (state === "ready" || state === "kept") ? "no_storage" : state;
    if (status.textContent !== status.dataset[shown]) status.textContent = status.dataset[shown];
    if (textBox) textBox.hidden = state !== "select" && state !== "copied";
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
    for (const sheet of sheets) {
      const { boxes, printing } = sheet;
      sheet.sendings = JSON.parse(storage.getItem(sheet.sentKey) ?? "[]");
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

  // A sheet that is back to how it was printed still has news, if it was once sent otherwise.
  const toSend = () => sheets.filter(({ boxes, sendings }) => sendings.length || [...boxes.values()].some(isChanged));
  const values = (boxes, isWanted) =>
    Object.fromEntries([...boxes].filter(([, it]) => isWanted(it)).map(([name, it]) => [name, typed(it)]));

  // The page cannot know which sendings arrived, so each tells of all the earlier ones.
  function sending(sheet) {
    const { copy, boxes, sendings } = sheet;
    const changes = values(boxes, isChanged);
    if (JSON.stringify(changes) !== JSON.stringify(sendings[sendings.length - 1])) sendings.push(changes);
    withStorage((storage) => storage.setItem(sheet.sentKey, JSON.stringify(sendings)));
    const memo = sendings.length > 1 ? { ...copy.memo, sent: JSON.stringify(sendings.slice(0, -1)) } : copy.memo;
    return { sheet: copy.sheet, memo, texts: values(boxes, (it) => !isTick(it)), ticks: values(boxes, isTick) };
  }

  const fileOf = (sent) => ({ "psirun-print": "sheets", format: 1, game: button.dataset.game, copies: sent.map(sending) });
  const nameOf = (sent) => sent.slice(0, 3).map(({ copy }) => copy.file).join("-");

  // A chat app's browser may drop a download and tell nobody, so the typing does not count as saved.
  function save() {
    const sent = toSend();
    if (!sent.length) return say("nothing");
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([JSON.stringify(fileOf(sent), null, 1)], { type: "application/json" }));
    link.download = `${nameOf(sent)}.json`;
    link.click();
    say("saved");
  }

  // reading/copied_sheets.py has the form of this text, and why.
  async function packed(json, name) {
    const stream = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const padded = Array.from({ length: 30 * Math.ceil(bytes.length / 30) }, (_, at) => String.fromCharCode(bytes[at] ?? 0));
    return [name, "psirun-print sheet begins", ...btoa(padded.join("")).match(/.{40}/g), "psirun-print sheet ends"].join("\n");
  }

  async function copyAsText() {
    const sent = toSend();
    if (!sent.length) return say("nothing");
    const json = JSON.stringify(fileOf(sent));
    textBox.value = await packed(json, nameOf(sent)).catch(() => json); // an old browser cannot deflate
    say("select");
    textBox.select();
    try {
      await navigator.clipboard.writeText(textBox.value);
    } catch {
      if (!document.execCommand("copy")) return;
    }
    isUnsaved = false;
    say("copied");
  }

  for (const { boxes, printing } of sheets) {
    for (const [name, control] of boxes) {
      control.readOnly = control.disabled = false;
      control.addEventListener("input", () => {
        withStorage((storage) =>
          isChanged(control) ? storage.setItem(printing + name, typed(control)) : storage.removeItem(printing + name),
        );
        isUnsaved = true;
        say("kept");
      });
    }
  }
  for (const group of document.querySelectorAll("[data-one-of]")) {
    group.addEventListener("input", ({ target }) => {
      if (target.checked) group.querySelectorAll("input:checked").forEach((other) => other === target || other.click());
    });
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
  copyButton?.addEventListener("click", copyAsText);
  copyButton?.removeAttribute("hidden");
  say(toSend().length ? "kept" : "ready");
});
