// A first visit to any page but the first. It finds the app's root by its worker, and goes in through the first page.
// The fragment stays a fragment, so the host never sees it.

(async () => {
  const steps = location.pathname.split("/");
  while (steps.length > 1) {
    steps.pop();
    const root = `${location.origin}${steps.join("/")}/`;
    const worker = await fetch(`${root}igroteka-worker.js`, { method: "HEAD" }).catch(() => null);
    if (worker?.ok && worker.headers.get("Content-Type")?.includes("javascript")) {
      const to = (location.origin + location.pathname).slice(root.length) + location.search;
      return location.replace(`${root}?${new URLSearchParams({ to })}${location.hash}`);
    }
  }
  document.body.hidden = false;
})();
