import { find } from "../lib/dom.js";

find("#print").addEventListener("click", () => window.print());
