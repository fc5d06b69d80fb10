"""One JSON line for each event, on standard error. No line holds a name, a token or a query."""

import json
import logging
import traceback
from datetime import UTC, datetime

FIELDS = ("method", "route", "status", "ms", "reason", "work")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **{name: value for name in FIELDS if (value := getattr(record, name, None))},
        }
        if record.exc_info and record.exc_info[0]:
            # Not its message, in which a database quotes the row that it refused.
            line["error"] = record.exc_info[0].__name__
            line["where"] = "".join(traceback.format_tb(record.exc_info[2]))
        return json.dumps(line)


def start_logging(level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("mashq_lti").setLevel(level)
    # It warns whenever one request waits for a thread.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
