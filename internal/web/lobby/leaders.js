// The guest's choice to be on the leaderboard.

import { api } from "../lib/api.js";
import { guarded } from "../lib/forms.js";

const button = document.getElementById("listing");
button?.addEventListener(
  "click",
  guarded(async () => {
    await api("PUT", "/me/listed", { listed: button.dataset.listed !== "true" });
    location.reload();
  }),
);
