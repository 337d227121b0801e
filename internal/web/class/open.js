// The list of a guest's classes, and the form that opens a new one.

import { api, url } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { signIn } from "../lib/guest.js";

const form = find("#open", HTMLFormElement);

form.addEventListener(
  "submit",
  guarded(async () => {
    await signIn();
    const body = { title: new FormData(form).get("title"), tournament: "tournament" in form.dataset };
    const { id } = await api("POST", "/classes", body);
    location.assign(url(`/class/${id}`));
  }),
);
