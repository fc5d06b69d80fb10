"""Builds `sdk/mashq/static`: `python -m scripts.build`, or name the steps to redo only those."""

import shutil
import sys
from collections.abc import Callable
from functools import partial

from scripts.build.assets import copy_assets
from scripts.build.bundles import bundle, entry_points
from scripts.build.compress import compress
from scripts.build.guide import write_guide
from scripts.build.hand_files import write_hand_files
from scripts.build.licenses import write_licenses
from scripts.build.node import install_packages
from scripts.build.offline import write_offline_list
from scripts.build.paths import STATIC
from scripts.build.pictures import write_pictures
from scripts.build.scorm import write_scorm_list


def main(names: list[str]) -> None:
    steps: dict[str, Callable[[], None]] = {
        "assets": copy_assets,
        "licenses": write_licenses,
        "hand": write_hand_files,
        "guide": write_guide,
        "pictures": write_pictures,
        **{name: partial(bundle, name, source) for name, source in entry_points().items()},
        "offline": write_offline_list,
        "scorm": write_scorm_list,
        "compress": compress,
    }
    if unknown := set(names) - set(steps):
        raise SystemExit(f"No step {', '.join(unknown)}. The steps are {', '.join(steps)}.")
    if names:
        # A server would send these in place of the rebuilt files.
        for stale in [*STATIC.rglob("*.br"), *STATIC.rglob("*.gz")]:
            stale.unlink()
    else:
        install_packages()
        shutil.rmtree(STATIC, ignore_errors=True)
    for name in names or steps:
        steps[name]()


main(sys.argv[1:])
