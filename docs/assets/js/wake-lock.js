/** Keeps the screen on, where the browser allows it. */

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined>} */
let lock = Promise.resolve(undefined);

/** In turn, so that two quick calls never hold two locks. */
function update() {
  lock = lock.then(async (held) => {
    if (!isWanted) return void (await held?.release());
    if (held?.released === false || document.hidden) return held;
    return navigator.wakeLock?.request("screen").catch(() => undefined);
  });
}

// A hidden page loses its lock, and Safari may grant one only on a tap.
for (const type of ["visibilitychange", "click"]) document.addEventListener(type, update);

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  update();
}
