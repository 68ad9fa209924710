/** Hands text, a file or an image to the reader: by the share sheet, the clipboard, a download or a dialog. */

import { message } from "./config.js";
import { find } from "./dom.js";
import { toast } from "./effects.js";
import { svgAsPng } from "./images.js";
import { isInApp } from "./in-app.js";

/** @type {Record<string, string>} */
const TYPES = { csv: "text/csv", json: "application/json", txt: "text/plain" };

/**
 * @param {ShareData} data
 * @returns {Promise<"shared" | "cancelled" | "refused" | "absent">}
 */
async function share(data) {
  if (!navigator.share || navigator.canShare?.(data) === false) return "absent";
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    // The second is a sheet that is open already.
    const { name } = /** @type {Error} */ (error);
    return ["AbortError", "InvalidStateError"].includes(name) ? "cancelled" : "refused";
  }
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {File} file */
function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * Shows the text, with buttons whose own tap allows what a late reply was refused.
 * @param {string} text
 * @param {{data?: ShareData | undefined, file?: File}} ways besides copying
 * @returns {Promise<boolean>} once it closes, whether the text was shared or copied
 */
function offer(text, { data, file }) {
  const dialog = /** @type {HTMLDialogElement} */ (find(document, "#lx-copy"));
  const area = /** @type {HTMLTextAreaElement} */ (find(dialog, "textarea"));
  const remark = find(dialog, "[role=status]");
  const actions = {
    share: data && (async () => (await share(data)) === "shared" && dialog.close("done")),
    copy: async () => {
      area.select();
      // Web views often lack the newer way, and the older one must come while the tap counts.
      if (document.execCommand("copy") || (await copy(text))) {
        dialog.close("done");
        toast(message("copied"));
      } else {
        remark.textContent = message("copy_by_hand");
      }
    },
    download: file && (() => download(file)),
  };
  for (const [name, action] of Object.entries(actions)) {
    const button = find(dialog, `[value=${name}]`);
    button.hidden = !action;
    button.onclick = action ?? null;
  }
  remark.textContent = file ? message("in_app.file") : "";
  area.value = text;
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "done"), { once: true });
  });
}

/** @param {string} text a link, or words for a chat */
export async function giveText(text) {
  const data = /^https?:\S+$/.test(text) ? { url: text } : { text };
  const outcome = await share(data);
  if (outcome === "shared" || outcome === "cancelled") return;
  // Safari refuses the sheet when the reply comes too long after the tap.
  if (outcome === "absent" && (await copy(text))) toast(message("copied"));
  else await offer(text, { data: outcome === "refused" ? data : undefined });
}

/**
 * @param {string} name
 * @param {string} text for a PNG, an SVG of it
 * @returns {Promise<boolean>} whether the reader is known to have it; a download never tells
 */
export async function giveFile(name, text) {
  if (name.endsWith(".png")) return giveImage(name, await svgAsPng(text));
  const file = new File([text], name, { type: TYPES[name.split(".").pop() ?? ""] ?? "text/plain" });
  return give(file, () => offer(text, { file }));
}

/**
 * @param {string} name
 * @param {string} address of a PNG, as `data:`, which an app's browser can save by a long press
 */
export function giveImage(name, address) {
  const bytes = Uint8Array.from(atob(address.split(",")[1] ?? ""), (byte) => byte.charCodeAt(0));
  return give(new File([bytes], name, { type: "image/png" }), async () => {
    const dialog = /** @type {HTMLDialogElement} */ (find(document, "#lx-image"));
    find(dialog, "img").setAttribute("src", address);
    dialog.showModal();
    return false;
  });
}

/**
 * @param {File} file
 * @param {() => Promise<boolean>} inApp the way where downloads may be ignored
 */
async function give(file, inApp) {
  // Only the share sheet of an iPhone or an iPad is sure to offer a way to save.
  const outcome = window.lexio.isApple || isInApp ? await share({ files: [file] }) : "absent";
  if (outcome === "shared" || outcome === "cancelled") return outcome === "shared";
  if (isInApp) return inApp();
  download(file);
  return false;
}
