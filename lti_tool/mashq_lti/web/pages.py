"""What the templates need to word a page."""

from flask import Flask, g, request

from mashq_lti import wording


def languages() -> list[str]:
    """The launch's language. Until that is known, all that we have, with the browser's first."""
    if "language" in g:
        return [g.language]
    codes = [wording.language_of(tag) for tag in request.accept_languages.values()]
    return list(dict.fromkeys([*codes[:1], wording.DEFAULT, *wording.catalogues()]))


def word_pages(app: Flask) -> None:
    app.jinja_env.globals.update(
        languages=languages, text=wording.text, catalogues=wording.catalogues()
    )
