// The page's messages, which the server chose by prefix and put in the page's first script.

export const lang = document.documentElement.lang;

/** @type {Record<string, string | Record<string, string>>} */
const messages = Reflect.get(globalThis, "pageMessages") ?? {};
const plurals = new Intl.PluralRules(lang);

/**
 * Returns a message: `t("greet", { Name })` for "Hello, {{.Name}}". `Count` picks the plural form.
 * An unknown key comes back as it is, with an error in the console for the browser tests to catch.
 * @param {string} key
 * @param {Record<string, string | number>} [args]
 */
export function t(key, args = {}) {
  const message = messages[key];
  if (message === undefined) {
    console.error(`no message ${key}`);
    return key;
  }
  const form = typeof message === "string" ? message : (message[plurals.select(Number(args.Count))] ?? message.other);
  return form.replace(/\{\{\s*\.(\w+)\s*\}\}/g, (_, name) => String(args[name] ?? ""));
}

/** @param {string} key */
export function has(key) {
  return key in messages;
}
