"""What Safari 16.0 lacks, and neither the bundler nor the type checker can see."""

import re

from mashq.files import STATIC

TOO_NEW = {
    "a lookbehind": r"\(\?<[=!]",
    "AbortSignal.any": r"AbortSignal\.any\(",
    "URL.canParse or URL.parse": r"\bURL\.(canParse|parse)\(",
    "checkVisibility": r"\.checkVisibility\(",
    "Response.json as a constructor": r"\bResponse\.json\(",
    "popovers": r"\.showPopover\(",
}


def test_no_bundle_needs_a_newer_safari():
    bundles = {path.name: path.read_text("utf-8") for path in (STATIC / "embed").glob("*.js")}
    found = [
        (name, feature)
        for name, code in bundles.items()
        for feature, pattern in TOO_NEW.items()
        if re.search(pattern, code)
    ]

    assert "mashq.js" in bundles
    assert found == []
