"""What teachers see: the exercise editor and the class page."""

from flask import Blueprint

from mashq_lti.web.teacher import authoring, grades, media, page, reports, voice
from mashq_lti.web.teacher.page import open_launch

__all__ = ["blueprint", "open_launch"]

blueprint = Blueprint("teacher", __name__)
for part in (page, authoring, media, voice, grades, reports):
    blueprint.register_blueprint(part.blueprint)
