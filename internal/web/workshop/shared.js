// The page behind a maze's link.

import { embedded, find } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { showInForce } from "../site/in-force.js";
import { seating } from "./seating.js";

const { share, house, told } = embedded("data");
showInForce(find("#house-rules"), house, told);

const seats = seating(["me"]);
find("#seating").append(seats.element);
find("#shared").addEventListener(
  "submit",
  guarded(() => seats.open(`/shares/${share}/tables`)),
);
