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

/** From the navigation's start until the page's widget has answered. */
window.firstView = whenPresent("[data-engine=ready]:not([data-busy])").then(() =>
  performance.now(),
);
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

/** For each link, its hand's last tile: until the plays are laid out, and until a first ranking. */
window.timeBoard = async (queries) => {
  const laidOut = async (selector) => {
    await whenPresent(`[data-widget]:not([data-busy]) ${selector}`);
    document.body.getBoundingClientRect();
    return performance.now();
  };
  const times = [];
  for (const query of queries.map((text) => new URLSearchParams(text))) {
    const hand = query.get("hand");
    query.set("hand", hand.split(" ").slice(0, -1).join(" "));
    history.replaceState(null, "", `?${query}`);
    dispatchEvent(new PopStateEvent("popstate"));
    await laidOut("#analysis-hand");
    const input = document.getElementById("analysis-hand");
    const start = performance.now();
    input.value = hand;
    input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    const plays = await laidOut("#analysis-plays");
    times.push([plays - start, (await laidOut(".lx-moves")) - start]);
  }
  return times;
};

/** The round trip of each request to the page's own runtime. */
window.timeRequests = async (requests) => {
  const { bundles } = JSON.parse(document.getElementById("lx-config").textContent);
  const { widget } = document.querySelector("[data-widget]").dataset;
  const link = window.lexio.connect(false);
  const exchange = (message) =>
    new Promise((resolve, reject) => {
      link.hear = ({ data }) => {
        if (data.detail) reject(new Error(data.detail));
        else if (data.type !== "progress") resolve();
      };
      link.send(message);
    });
  await exchange({ type: "load", bundles });
  const times = [];
  for (const text of requests) {
    const start = performance.now();
    await exchange({ type: "ask", id: 0, widget, text });
    times.push(performance.now() - start);
  }
  return times;
};
