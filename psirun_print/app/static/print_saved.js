// Printing from a file that saves itself: the pages follow the file, and the button waits for it.

import { isSaved } from "./editing.js";
import { printWhen, refresh } from "./printing.js";

printWhen(isSaved);
for (const type of ["redrawn", "saved"]) document.addEventListener(type, refresh);
