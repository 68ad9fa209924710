"""Where each rule set and each choice comes from. One with no source counts as a house rule."""

MESSAGES = {
    "follows": "Source",
    "about": "{rules} · Source: {source}",
    "no_source": "none published",
    "source.standard": "the publisher and the Japan FAQ",
    "source.top-tile": "the blog guide",
    "source.nijjang": "the Nijjang guide",
    "source.flush.all": "the publisher, the Japan FAQ and the Nijjang guide",
    "source.flush.top": "the blog guide",
    "source.run_23456.second": "the publisher, the Japan FAQ and the blog guide",
    "source.run_23456.none": "the Nijjang guide, as this site reads it",
    "source.run_23456.weakest": "the Nijjang guide, read another way",
    "source.doubling.count": "the blog guide",
    "source.doubling.payment": "speedit.tistory.com/1326",
}
