// Talks to the server, wherever under its host it is mounted.

import { lang, t } from "./i18n.js";

const base = document.documentElement.dataset.base ?? "";
const patienceMs = 15_000;

/** Whether this is the offline app, whose server is a service worker that no other device can reach. */
export const offline = "offline" in document.documentElement.dataset;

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
    super(problem.detail ?? t(status === 0 && !offline ? "ui.offline" : "ui.failed"));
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
export function request(method, path, body, options) {
  return exchange(method, path, body, options, contentOf);
}

/**
 * A {@link request} that is answered with a file.
 * @param {Parameters<typeof request>} args
 * @returns {Promise<File>}
 */
export function fetchFile(...[method, path, body, options]) {
  return exchange(method, path, body, options, async (response) => {
    const name = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1] ?? "igroteka";
    return new File([await response.blob()], name, { type: response.headers.get("Content-Type") ?? "" });
  });
}

/** @param {Response} response */
function contentOf(response) {
  return response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text();
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 * @param {Parameters<typeof request>[3]} options
 * @param {(response: Response) => Promise<any>} read takes an answer that is no refusal
 */
async function exchange(method, path, body, options, read) {
  const { token, timeoutMs = patienceMs } = options ?? {};
  const raw = body === undefined || typeof body === "string" || body instanceof Blob;
  const headers = new Headers({ "Accept-Language": lang });
  if (!raw) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);

  let response;
  let answer;
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    response = await fetch(url(path), { method, headers, signal, body: raw ? body : JSON.stringify(body) });
    answer = await (response.ok ? read : contentOf)(response);
  } catch {
    throw new ApiError(0, {});
  }
  if (!response.ok) throw new ApiError(response.status, typeof answer === "object" ? answer : {});
  return answer;
}
