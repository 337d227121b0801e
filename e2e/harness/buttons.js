/** The button of exactly that name, in a page or a part of one. */
export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

/** Presses a button, and then its namesake in the question that follows. */
export async function confirm(page, name) {
  await button(page, name).click();
  await button(page.getByRole("dialog"), name).click();
}

/** Opens the menu, into which a game on a small screen folds its buttons. */
export async function openMenu(page) {
  await page.locator("#menu #rest").waitFor({ state: "attached" });
  await page.locator("[aria-controls=menu]").click();
}
