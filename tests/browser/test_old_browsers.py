from playwright.sync_api import expect

# As Firefox before 121 does, deny :has() and drop the rules that use it.
WITHOUT_HAS = """
const supports = CSS.supports;
CSS.supports = (...query) => !query[0].includes(":has(") && supports(...query);
addEventListener("DOMContentLoaded", () => {
  for (const sheet of document.styleSheets)
    for (let i = sheet.cssRules.length; i--; )
      if (sheet.cssRules[i].selectorText?.includes(":has(")) sheet.deleteRule(i);
});
"""


def test_choices_show_and_hide_fields_in_a_browser_without_has(page):
    page.add_init_script(WITHOUT_HAS)
    page.route("**/runtime/**", lambda route: route.abort())
    page.goto("scores/")
    for players in (3, 5, 4):
        page.locator(f"#scores-players-{players}").check(force=True)
        expect(page.locator(".lx-scores-names > :visible")).to_have_count(players)
