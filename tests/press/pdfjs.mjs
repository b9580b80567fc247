// What Firefox's engine does with a form. Takes the folder of pdfjs-dist, and a list of jobs as JSON on
// standard input. Each job opens `pdf`, types `typed` (by field name), and may `save` it or `draw` its first page.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// pdf.js expects a newer JavaScript than Debian's Node has.
Promise.withResolvers ??= function () {
  let resolve, reject;
  const promise = new Promise((yes, no) => ([resolve, reject] = [yes, no]));
  return { promise, resolve, reject };
};
ArrayBuffer.prototype.transferToFixedLength ??= function (size = this.byteLength) {
  const resized = new ArrayBuffer(size);
  new Uint8Array(resized).set(new Uint8Array(this).subarray(0, size));
  return resized;
};

const folder = process.argv[2];
const { getDocument } = await import(pathToFileURL(join(folder, "legacy/build/pdf.mjs")));

for (const job of JSON.parse(readFileSync(0, "utf8"))) {
  const options = { data: new Uint8Array(readFileSync(job.pdf)), standardFontDataUrl: join(folder, "standard_fonts/") };
  const document = await getDocument(options).promise;
  const page = await document.getPage(1);
  for (const { id, fieldName } of await page.getAnnotations()) {
    if (fieldName in (job.typed ?? {})) document.annotationStorage.setValue(id, { value: job.typed[fieldName] });
  }
  if (job.save) writeFileSync(job.save, await document.saveDocument());
  if (job.draw) {
    const viewport = page.getViewport({ scale: 2 });
    const { canvas, context } = document.canvasFactory.create(viewport.width, viewport.height);
    await page.render({ canvasContext: context, viewport, intent: "print" }).promise;
    writeFileSync(job.draw, canvas.toBuffer("image/png"));
  }
  await document.destroy();
}
