// Going back to a page that the browser kept in memory would show things as they were.
addEventListener("pageshow", (event) => event.persisted && location.reload());
