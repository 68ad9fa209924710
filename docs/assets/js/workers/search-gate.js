// Put ahead of the theme's search worker. That builds its index as the page loads, which takes a
// core from Python's start; with this it waits for the first query.
{
  const [SET_UP, READY, QUERY] = [0, 1, 2];
  const send = postMessage.bind(self);
  /** @type {unknown} */
  let setUp;
  /** @type {unknown} */
  let latestQuery;

  /** @param {unknown} data */
  const replay = (data) => dispatchEvent(new MessageEvent("message", { data }));

  /** @param {MessageEvent} event */
  const gate = (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    if (event.data.type === SET_UP) {
      setUp = event.data;
      send({ type: READY });
    } else if (event.data.type === QUERY) {
      if (!latestQuery) replay(setUp);
      latestQuery = event.data;
    }
  };

  addEventListener("message", gate);
  self.postMessage = (/** @type {{type: number}} */ data) => {
    if (data.type !== READY) return send(data);
    removeEventListener("message", gate);
    replay(latestQuery);
  };
}
