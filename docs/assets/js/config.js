/** What the build tells this page. */

/** @type {import("./types").Config} */
export const config = JSON.parse(document.getElementById("lx-config")?.textContent ?? "{}");

export const siteRoot = new URL(config.root, location.href);

/** @param {string} name a key of the `page` catalogue */
export function message(name) {
  return config.messages[name] ?? name;
}

export function savesData() {
  const { connection } = /** @type {{connection?: {saveData?: boolean}}} */ (navigator);
  return connection?.saveData === true;
}

/** @param {() => void} task run once the page has loaded and has nothing else to do */
export function whenIdle(task) {
  const schedule = () =>
    "requestIdleCallback" in window
      ? requestIdleCallback(task, { timeout: 2000 })
      : setTimeout(task, 200);
  if (document.readyState === "complete") schedule();
  else addEventListener("load", schedule);
}
