// Reads a ceremony out a line at a time. Without this script the page shows it whole.

import { find } from "../lib/dom.js";

const ceremony = find("#ceremony");
const lines = Array.from(ceremony.querySelectorAll("li"));
const [next, print, again, certificate] = ["#next", "#print", "#again", "#certificate"].map((id) => find(id));
let beat = 0;

/** @param {number} to */
function show(to) {
  beat = to;
  const last = beat === lines.length - 1;
  for (const [i, line] of lines.entries()) line.hidden = i !== beat;
  for (const figure of ceremony.querySelectorAll("[data-beat]")) {
    figure.classList.toggle("offstage", Number(figure.getAttribute("data-beat")) > beat);
  }
  ceremony.classList.toggle("lit", last);
  certificate.classList.toggle("unearned", !last);
  next.hidden = last;
  print.hidden = again.hidden = !last;
}

next.addEventListener("click", () => {
  show(beat + 1);
  if (next.hidden) print.focus();
});
again.addEventListener("click", () => {
  show(0);
  next.focus();
});
print.addEventListener("click", () => window.print());
show(0);
// The figures take their places in the wings unseen.
requestAnimationFrame(() => requestAnimationFrame(() => ceremony.classList.add("begun")));
