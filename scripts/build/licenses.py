"""Gathers the licence texts of the packages that NOTICES.md names."""

import re

from scripts.build.paths import EMBED, NODE_MODULES, ROOT


def write_licenses() -> None:
    notices = (ROOT / "NOTICES.md").read_text(encoding="utf-8")
    texts = [
        f"{package}\n\n{file.read_text(encoding='utf-8')}"
        for package in re.findall(r"`([@a-z][a-z/-]+)`", notices)
        for file in (NODE_MODULES / package).glob("LICEN[CS]E*")
    ]
    (EMBED / "THIRD-PARTY-LICENSES.txt").write_text("\n\n\n".join(texts), encoding="utf-8")
