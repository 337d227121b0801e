import "./start.js";

// Going back to a page that the browser kept would show the games as they were.
addEventListener("pageshow", (event) => event.persisted && location.reload());
