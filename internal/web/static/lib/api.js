// Talks to the server, wherever under its host it is mounted.

import { lang, t } from "./i18n.js";

const base = document.documentElement.dataset.base ?? "";
const patienceMs = 15_000;

/**
 * The address of one of the site's paths, such as "/t/abc".
 * @param {string} path
 */
export function url(path) {
  return base + path;
}

/** A refusal or a failure, with a message in the page's language. */
export class ApiError extends Error {
  /**
   * @param {number} status 0 if no answer came
   * @param {{detail?: string, code?: string, line?: number}} problem
   */
  constructor(status, problem) {
    super(problem.detail ?? t(status === 0 ? "ui.offline" : "ui.failed"));
    this.status = status;
    this.code = problem.code ?? "";
    this.line = problem.line ?? 0;
  }
}

/**
 * Makes a {@link request} to a path under /api/v1.
 * @type {typeof request}
 */
export const api = (method, path, ...rest) => request(method, `/api/v1${path}`, ...rest);

/**
 * Calls the server as the guest whose cookie the browser holds. Throws an {@link ApiError}.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {unknown} [body] a string or a Blob goes as it is, anything else as JSON
 * @param {{token?: string, timeoutMs?: number}} [options]
 * @returns {Promise<any>} the answer's JSON, or else its text
 */
export async function request(method, path, body, { token, timeoutMs = patienceMs } = {}) {
  const raw = body === undefined || typeof body === "string" || body instanceof Blob;
  const headers = new Headers({ "Accept-Language": lang });
  if (!raw) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);

  let response;
  let answer;
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    response = await fetch(url(path), { method, headers, signal, body: raw ? body : JSON.stringify(body) });
    answer = await (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text());
  } catch {
    throw new ApiError(0, {});
  }
  if (!response.ok) throw new ApiError(response.status, typeof answer === "object" ? answer : {});
  return answer;
}
