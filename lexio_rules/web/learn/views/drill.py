"""A drill's question, and the reader's accuracy by topic."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ....rules.ruleset import Rules
from ....text.phrase import Phrase, choice_name, table_name
from ...views.context import Context
from ...views.controls import button, players_field
from ...views.house_rules import rules_line
from ...views.html import Html, h, join, on
from ...views.tables import Row, table
from ..attempt import Attempt
from ..drill import MIXED, Drill, mix_for
from ..drill_topics import TOPICS
from ..progress import RECENT, Progress, Record
from ..tasks.paying import Pay
from .board import TaskView, control
from .overview import reset_control
from .parts import DRILLS, MAP, NEXT_ID, button_link, heading, link, prompt, segments, top_bar
from .response import action_row, judge_offer, onward_row, response


def question_id(drill: Drill) -> str:
    return f"{drill.seed}-{drill.number}-{drill.topic}-{drill.rules.players}"


def question_view(
    ctx: Context, drill: Drill, attempt: Attempt, answers: Mapping[str, bool], progress: Progress
) -> Html:
    """`answers` says, by question id, which first answers were right."""

    def send(event: str, value: str) -> dict[str, Any]:
        return on(event, **control(question_id(drill), len(attempt.standing), event, value))

    marks = [
        answers.get(question_id(replace(drill, number=number))) for number in drill.set_numbers
    ]
    states = (
        {True: "done", False: "missed", None: "here" if number == drill.number else None}[mark]
        for number, mark in zip(drill.set_numbers, marks, strict=True)
    )
    answered = question_id(drill) in answers
    ends_set = drill.number == drill.set_numbers[-1]
    score = Phrase("drill.set_score", right=marks.count(True), asked=len(marks) - marks.count(None))
    title = h("strong", ctx.say(f"drill.topic.{drill.topic}"))
    count = ctx.say("drill.question", number=drill.number)
    return h(
        "div",
        top_bar(ctx, DRILLS, title, count, segments(states)),
        prompt(ctx, drill.question.prompt, [_assumed(attempt)]),
        TaskView(ctx, attempt, send).html(),
        action_row(ctx, attempt, send, has_hint=False),
        response(ctx, attempt, None, score if ends_set else None),
        _onward(ctx, drill, progress, ends_set) if answered else None,
        h(
            "div",
            button(ctx.say("drill.copy"), id="lx-learn-copy", **on("copy")),
            judge_offer(ctx, attempt),
            class_="lx-learn-foot",
        ),
        class_="lx-learn-screen",
    )


def _assumed(attempt: Attempt) -> Phrase:
    if not isinstance(attempt.task, Pay):
        return table_name(attempt.rules)
    method = choice_name("doubling", attempt.rules.doubling)
    return Phrase("name.option_choice", option=Phrase("name.option.doubling"), choice=method)


def _onward(ctx: Context, drill: Drill, progress: Progress, ends_set: bool) -> Html:
    """The weights change only between sets and by choice, so a link's questions never do."""
    same = replace(drill, number=drill.number + 1)
    fitted = replace(same, mix=mix_for(progress))
    if not ends_set or len(drill.mix) == 1 or fitted == same:
        return onward_row(button_link(same.to_params(), ctx.say("learn.next"), True, id=NEXT_ID))
    return onward_row(
        button_link(fitted.to_params(), ctx.say("drill.reweigh"), True, id=NEXT_ID),
        button_link(same.to_params(), ctx.say("drill.same_link")),
    )


def drills_view(ctx: Context, progress: Progress, rules: Rules, can_restore: bool) -> Html:
    columns = (ctx.say(f"drill.{name}", count=RECENT) for name in ("topic", "recent", "overall"))
    rows = (_accuracy(ctx, topic, progress.drills.get(topic, Record())) for topic in TOPICS)
    players = players_field(ctx, rules.players, "rules")
    about = h("span", ctx.say("drill.about"), class_="lx-label")
    return h(
        "div",
        top_bar(ctx, MAP, heading(ctx.say("drill.title")), players, about),
        onward_row(button_link({"drill": MIXED}, ctx.say("drill.start"), primary=True)),
        h("p", ctx.say("drill.weighting"), class_="lx-remark"),
        table(columns, rows, "lx-table lx-learn-accuracy"),
        h("p", ctx.say("drill.limits"), class_="lx-remark"),
        rules_line(ctx, rules),
        reset_control(ctx, "drill", any(topic in progress.drills for topic in TOPICS), can_restore),
        class_="lx-learn-screen",
    )


def _accuracy(ctx: Context, topic: str, record: Record) -> Row:
    name = link({"drill": topic}, ctx.say(f"drill.topic.{topic}"), class_="lx-link")
    recent = overall = join("–")
    if record.asked:
        said = ctx.say(
            "drill.recent_share", right=record.recent.count("1"), asked=len(record.recent)
        )
        states = [{"1": "done", "0": "missed"}.get(mark) for mark in record.recent.ljust(RECENT)]
        recent = join(segments(states), h("span", said, class_="lx-unseen"))
        percent = round(100 * record.right / record.asked)
        overall = ctx.say("drill.share", percent=percent, asked=record.asked)
    return name, recent, overall
