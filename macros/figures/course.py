"""What the course covers, for readers without JavaScript and for the search index."""

from __future__ import annotations

from lexio_rules.web.learn.course import CHAPTERS, EXERCISES, STAGES
from lexio_rules.web.learn.drill_topics import TOPICS
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h


def course_outline(ctx: Context) -> Html:
    totals = {"exercises": len(EXERCISES), "stages": len(STAGES), "topics": len(TOPICS)}
    items = []
    for chapter in CHAPTERS:
        names = (
            ctx.text("course.stage", stage=s.title, count=len(s.exercises)) for s in chapter.stages
        )
        items.append(h("li", h("strong", ctx.phrase(chapter.title)), ": ", ctx.comma.join(names)))
    rules = h("a", ctx.say("course.read"), href=ctx.url("rules/setup/"))
    outline = h("p", ctx.say("course.summary", **totals)), h("ul", items), h("p", rules)
    return h("div", outline, id="outline", class_="lx-learn-outline")


PAGE_MACROS = [course_outline]
