from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NODE_MODULES = ROOT / "node_modules"
STATIC = ROOT / "sdk/mashq/static"
EMBED = STATIC / "embed"
