from flask import current_app

from mashq_lti.tool import Tool


def tool() -> Tool:
    """The tool that serves this request."""
    instance: Tool = current_app.extensions["mashq"]
    return instance
