"""What teachers see: the exercise editor and the class page."""

from flask import Blueprint

from mashq_lti.teacher import authoring, media, page, review
from mashq_lti.teacher.page import open_launch

__all__ = ["blueprint", "open_launch"]

blueprint = Blueprint("teacher", __name__, template_folder="templates")
for part in (page, authoring, media, review):
    blueprint.register_blueprint(part.blueprint)
