// The page behind a maze's link.

import { embedded, find } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { seating } from "./seating.js";

const seats = seating(["me"]);
find("#seating").append(seats.element);
find("#shared").addEventListener(
  "submit",
  guarded(() => seats.open(`/shares/${embedded("data").share}/tables`)),
);
