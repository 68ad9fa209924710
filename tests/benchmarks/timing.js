// Added to each page that is measured, before its own scripts.

function whenPresent(selector) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-outcome", "data-busy"] });
  });
}

window.firstAnswer = whenPresent("[data-outcome]").then(() => performance.now());

/** For each pair, the last keystroke: from its input event until the verdict is laid out. */
window.timeKeystrokes = async (pairs) => {
  const type = async (id, text) => {
    const input = document.getElementById(id);
    const drawn = whenPresent("[data-widget]:not([data-busy])");
    const start = performance.now();
    input.value = text;
    input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await drawn;
    document.body.getBoundingClientRect();
    const elapsed = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 30));
    return elapsed;
  };
  const times = [];
  for (const [previous, challenge] of pairs) {
    document.getElementById("previous").value = previous;
    await type("challenge", challenge.slice(0, challenge.lastIndexOf(" ")));
    times.push(await type("challenge", challenge));
  }
  return times;
};

/** The round trip of each request to a new copy of the page's own worker. */
window.timeRequests = async (requests) => {
  const { root, runtime } = JSON.parse(document.getElementById("lx-config").textContent);
  const scripts = document.querySelector("script[type=module]").src;
  const { widget } = document.querySelector("[data-widget]").dataset;
  const name = JSON.stringify({ root: new URL(root, location.href).href, runtime, widget });
  const worker = new Worker(new URL("workers/python.js", scripts), { type: "module", name });
  const answer = () =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if (data.detail) reject(new Error(data.detail));
        else if (data.type !== "progress") resolve();
      };
    });
  await answer();
  const times = [];
  for (const message of requests) {
    const start = performance.now();
    worker.postMessage(message);
    await answer();
    times.push(performance.now() - start);
  }
  worker.terminate();
  return times;
};
