from lexio_rules import parse_tiles
from lexio_rules.text.phrase import Phrase
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import h, on


def test_text_and_attributes_are_escaped_once():
    built = h("p", h("b", "<i>&"), title='"><', **on("pick", name="<"))
    assert built == (
        '<p title="&quot;&gt;&lt;" data-event="pick" '
        'data-args="{&quot;name&quot;:&quot;&lt;&quot;}">'
        "<b>&lt;i&gt;&amp;</b></p>"
    )


def test_booleans_and_absent_values():
    built = h("input", disabled=True, hidden=False, aria_pressed=False, id=None, class_=["a", None])
    assert built == '<input disabled aria-pressed="false" class="a">'


def test_a_value_in_a_message_stays_text_even_if_it_looks_like_a_placeholder():
    said = Context("en").say("settle.pays", payer="<b>{payee}", payee="A", amount=1)
    assert said == "&lt;b&gt;{payee} pays A 1 chip"


def test_drawn_tiles_and_nested_phrases_take_the_right_particle():
    strong, weak = parse_tiles("2s 1c")
    assert "</span>가 " in Context("ko").say("verdict.suit.differs", strong=strong, weak=weak)
    assert (
        Context("ko")
        .say("fix.switch", table=Phrase("name.players", players=4))
        .startswith("4인으로")
    )
