from macros.hooks.page_text import Section, article_of, sections_of


def test_a_page_is_read_as_a_person_would_read_it():
    html = """<nav>Menu</nav><article><h1 id="top">Title</h1><p>One <b>line</b>.<br>Still.</p>
    <div data-widget="judge"><div><div></div></div><h2 id="inner">No</h2><p>No</p></div>
    <p hidden>No</p><dialog><input>No</dialog>
    <div><h2 id="chips">Chips</h2></div>
    <table><thead><tr><th>Box</th><th>Chips</th></tr></thead><tbody><tr><th>New</th><td><span
    ><span role="img" aria-label="gold (lit)">1</span>×4</span><span
    ><span role="img" aria-label="red">5</span>×4</span></td></tr></tbody></table>
    <ul><li>A</li><li>B</li></ul><dl><dt>Term</dt><dd>Meaning</dd></dl></article>"""
    assert sections_of(article_of(html)) == [
        Section("", "Title", ["One line. Still."]),
        Section("chips", "Chips", ["Box: New · Chips: gold×4, red×4", "A", "B", "Term: Meaning"]),
    ]
