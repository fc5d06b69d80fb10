"""Records the widget's fallback voice with espeak-ng and ffmpeg: `python -m scripts.voice_clips`.

Run it after changing a language file or a lesson. It records what is new and deletes the rest.
"""

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from py_mini_racer import MiniRacer

from scripts.arabic_sounds import for_espeak
from scripts.build.node import run_tool
from scripts.build.paths import ROOT

FOLDER = ROOT / "widget/public/voice"
WORDS_A_MINUTE = 140
# What is to be written is said slowly, so that a long vowel is told from a short one.
ITEM_WORDS_A_MINUTE = 100
# The clips of one sentence are played back to back, so the silence around each must go.
TRIM = "silenceremove=start_periods=1:start_threshold=-50dB:start_silence=0.03,areverse"


@dataclass(frozen=True)
class Clip:
    name: str
    language: str
    text: str
    is_item: bool = False

    @property
    def path(self) -> Path:
        return FOLDER / f"{self.name}.mp3"


def wanted_clips() -> list[Clip]:
    """Asks the widget's own code, which knows how it cuts sentences into clips."""
    with TemporaryDirectory() as scratch, MiniRacer() as engine:
        bundle = Path(scratch) / "clips.js"
        options = ("--bundle", "--global-name=clips", "--log-level=warning", f"--outfile={bundle}")
        run_tool("esbuild", "widget/src/element/voice/clips.ts", *options)
        engine.eval(bundle.read_text(encoding="utf-8"))
        return [
            Clip(clip["name"], clip["language"], clip["text"], clip.get("isItem", False))
            for clip in json.loads(str(engine.eval("JSON.stringify(clips.allClips())")))
        ]


def record(clip: Clip) -> None:
    speed = ITEM_WORDS_A_MINUTE if clip.is_item else WORDS_A_MINUTE
    speak = ["espeak-ng", "-v", f"{clip.language}+f3", "-s", str(speed), "--stdout"]
    text = for_espeak(clip.text) if clip.language == "ar" else clip.text
    speech = subprocess.run(speak, input=text.encode(), capture_output=True, check=True)
    encode = ["ffmpeg", "-loglevel", "error", "-i", "-", "-af", f"{TRIM},{TRIM}", "-ar", "16000"]
    lean = ["-b:a", "24k", "-id3v2_version", "0", "-write_xing", "0"]
    subprocess.run([*encode, *lean, clip.path], input=speech.stdout, check=True)


def main() -> None:
    if not (shutil.which("espeak-ng") and shutil.which("ffmpeg")):
        raise SystemExit("Recording the voice needs espeak-ng and ffmpeg on the PATH.")
    FOLDER.mkdir(exist_ok=True)
    clips = wanted_clips()
    for stale in set(FOLDER.iterdir()) - {clip.path for clip in clips}:
        stale.unlink()
    missing = [clip for clip in clips if not clip.path.exists()]
    for clip in missing:
        record(clip)
    print(f"Recorded {len(missing)} of {len(clips)} clips.")


if __name__ == "__main__":
    main()
