// Evaluated in the page: every rule in the light scheme, then contrast again in the dark one.
(async () => {
  const { dataset } = document.body;
  const original = dataset.mdColorScheme;
  const found = [];
  const runs = { default: {}, slate: { runOnly: ["color-contrast", "link-in-text-block"] } };
  for (const [scheme, options] of Object.entries(runs)) {
    dataset.mdColorScheme = scheme;
    const { violations } = await window.axe.run({
      resultTypes: ["violations"],
      selectors: false,
      ...options,
    });
    for (const { id, nodes } of violations) {
      found.push(...nodes.map((node) => `${scheme}: ${id}: ${node.html} ${node.failureSummary}`));
    }
  }
  dataset.mdColorScheme = original;
  return found;
})();
