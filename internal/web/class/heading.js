// What every page of a class says first: that the class is out of reach, or is no more.

import { find } from "../lib/dom.js";

/** @param {import("./room.js").Room} room */
export default function heading(room) {
  room.watch(({ role }) => {
    find("#offline").textContent = room.trouble;
    find("#gone").hidden = role !== "gone";
    if (role === "gone") find("#gone-title").focus();
  });
}
