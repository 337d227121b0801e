// The person at this browser: a name, and a cookie that scripts cannot read.

import { ApiError, api, url } from "./api.js";
import { t } from "./i18n.js";

const page = document.documentElement.dataset;
const nicknames = t("ui.nicknames").split(", ");
const nickname = nicknames[Math.floor(Math.random() * nicknames.length)];

/** The guest's name, or one to offer to a newcomer. */
export function guestName() {
  return page.guest || nickname;
}

/**
 * Makes sure that the browser has a guest. Call it before making or joining a table.
 * @param {string} [name] renames the guest; without it a newcomer gets a nickname
 */
export async function signIn(name = "") {
  // The page may be older than a sign-in or a new name in another tab.
  const known = name.trim() === "" && (await whoAmI());
  page.guest = (known || (await api("PUT", "/me", { name: name.trim() || nickname }))).name;
}

/**
 * Signs in, has a route make or find a table, and returns that table's address.
 * @param {string} route
 * @param {unknown} [body]
 * @param {{name?: string, timeoutMs?: number}} [options] the name is as for {@link signIn}
 */
export async function tableFrom(route, body, { name, timeoutMs } = {}) {
  await signIn(name);
  const { id } = await api("POST", route, body, { timeoutMs });
  return url(`/t/${id}`);
}

/** @returns {Promise<{name: string} | null>} */
async function whoAmI() {
  if (page.guest) return { name: page.guest };
  try {
    return await api("GET", "/me");
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return null;
    throw error;
  }
}
