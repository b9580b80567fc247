// The real pages beside a form.

import { $, $$, notesOf, parse, showNotes } from "./page.js";

const RETRY_MS = 2000;

/** Shows the preview that `asking` resolves to. The old pages stay until the first new one is drawn. */
export async function showPages(asking, again, place = (notes) => notes) {
  const desk = $("#desk");
  const slow = setTimeout(() => desk.classList.add("busy"), 350);
  let reply;
  try {
    reply = await asking;
  } catch (error) {
    reply = { failed: true, notes: notesOf(error) };
    if (error.away) setTimeout(again, RETRY_MS);
  }
  if (!reply.failed && reply.html !== desk.shown) await draw($(".pages", desk), (desk.shown = reply.html));
  clearTimeout(slow);
  desk.classList.remove("busy");
  desk.classList.toggle("failed", Boolean(reply.failed));
  showNotes($("[data-notes]", desk), place(reply.notes));
  if ($("#download")) {
    $("[data-summary]").innerHTML = reply.summary ?? '<p class="title">Not ready to print</p>';
    $("#download").disabled = Boolean(reply.failed || reply.nothing);
    $("#download").textContent = reply.button ?? $("#download").textContent;
    if (reply.command) $("[data-command]").textContent = reply.command;
  }
  return reply;
}

async function draw(pages, html) {
  const fresh = [...parse(html).body.children].map((it) => document.adoptNode(it));
  const pictures = fresh.flatMap((it) => $$("img", it));
  const { paddingLeft } = getComputedStyle(pages);
  const width = Math.min(1800, Math.round(2 * (pages.clientWidth - 2 * parseFloat(paddingLeft)))); // thin lines halve evenly
  pictures.slice(0, 2).forEach((picture) => (picture.loading = "eager"));
  for (const picture of pictures) picture.src = `${picture.dataset.page}?width=${Math.max(width, 400)}`;
  await Promise.allSettled(pictures.slice(0, 2).map((picture) => picture.decode()));
  pages.replaceChildren(...fresh);
}
