"""An error that is said in its reader's language."""

from mashq_lti import wording


class Refusal(Exception):
    """One that pupils or teachers meet, so that the catalogues word it, under `refusals`."""

    def __init__(self, status: int, code: str, **values: object) -> None:
        super().__init__(code)
        self.status = status
        self.code = code
        self.values = values

    def worded(self, language: str) -> str:
        return wording.text(language, "refusals", self.code, **self.values)
