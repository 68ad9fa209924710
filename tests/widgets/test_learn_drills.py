from urllib.parse import parse_qsl, urlsplit

from lexio_rules import Rules
from lexio_rules.web.learn.drill import SET_LENGTH
from lexio_rules.web.learn.drill_topics import TOPICS
from lexio_rules.web.learn.progress import Progress, Record
from lexio_rules.web.learn.saved import PROGRESS
from tests.teaching.solving import mistake, solution
from tests.widgets.learning import Reader

NEXT = "lx-learn-next"
WEAK_AT_FLUSHES = PROGRESS.dumps(Progress(drills={"flushes": Record(3, 0, "000")}))


def answer(reader, how=solution):
    return reader.make(how(reader.task, Rules.from_params(reader.screen)))


def query_of(link):
    return dict(parse_qsl(urlsplit(link).query))


def test_a_new_drill_puts_its_weights_seed_and_rules_in_the_address():
    rules = Rules.preset("nijjang", 4).to_params()
    reader = Reader(stored=[WEAK_AT_FLUSHES], preferred=rules, fresh=99, drill="mixed")
    query = query_of(reader.reply["location"])
    assert query == {"drill": query["drill"], "seed": "99", "question": "1", **rules}
    assert ".flushes-4." in query["drill"]


def test_two_readers_with_one_link_get_the_same_questions_however_they_answer():
    sender = Reader(stored=[WEAK_AT_FLUSHES], preferred={"players": "3"}, drill="mixed")
    link = answer(sender).tap(NEXT, "lx-learn-copy").reply["copy"]
    friend = Reader("ko", preferred={"rules": "top-tile"}, fresh=1, **query_of(link))
    assert "save" not in friend.reply
    for _ in range(3 * SET_LENGTH):
        assert (sender.task, sender.screen) == (friend.task, friend.screen)
        for reader, how in ((sender, solution), (friend, mistake)):
            offered = answer(reader, how).view.iter()
            onward = [e for e in offered if e.get("href", "").startswith("?drill=")]
            reader.tap(onward[-1])


def test_a_seeded_link_with_gaps_is_still_the_same_for_everyone():
    weak = Reader(stored=[WEAK_AT_FLUSHES], preferred={"players": "3"}, drill="mixed", seed="4")
    assert weak.screen == Reader(drill="mixed", seed="4").screen


def test_the_next_set_leans_towards_the_misses_of_this_one():
    reader = Reader(drill="mixed")
    for _ in range(SET_LENGTH - 1):
        answer(reader).tap(NEXT)
    assert "This set: 9 of 10 right." in answer(reader, mistake).text
    (missed,) = (topic for topic, record in reader.progress.drills.items() if "0" in record.recent)
    place = reader.tap(NEXT).screen
    assert place["question"] == "11"
    assert place["drill"].split(".") == [t + "-2" * (t == missed) for t in TOPICS]


def test_only_the_first_answer_counts():
    reader = Reader(drill="straights")
    assert NEXT not in reader.html and "lx-learn-help" not in reader.html
    assert "Right!" in answer(answer(reader, mistake)).text
    answer(reader.tap(NEXT))
    assert reader.progress.drills == {"straights": Record(2, 1, "01")}
    assert "50% of 2" in reader.tap("lx-learn-back").text


def test_the_rules_chosen_for_drills_are_remembered():
    reader = Reader(view="drills").fill(players=3)
    assert reader.preferences == {"version": 1, "rules": {"players": "3"}}


def test_bad_rules_in_a_link_are_named():
    assert "“7” is not a player count" in Reader(drill="sets", seed="1", players="7").text


def test_a_set_is_counted_once_across_a_language_switch_and_back():
    reader = Reader(drill="singles")
    for number in range(1, SET_LENGTH + 1):
        answer(reader, mistake if number <= 3 else solution)
        reader.lang = "ko" if number % 2 else "en"
        reader.follow(**reader.query)
        if number == 3:
            answer(reader.tap(NEXT).back())
        if number < SET_LENGTH:
            reader.tap(NEXT)
    assert "This set: 7 of 10 right." in reader.text
    assert reader.progress.drills["singles"][:2] == (10, 7)
