"""Write the generated files under cards/, or with --check compare them.

A folder `cards/GAME` is served by the module `tools/cardset/GAME.py`, if there is one. Its `generate()` gives the text
of each file by name.
"""

import sys
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).parent
CARDS = HERE.parent.parent / "cards"


def generate() -> dict[Path, str]:
    folders = [folder for folder in sorted(CARDS.iterdir()) if (HERE / f"{folder.name}.py").is_file()]
    return {
        folder / name: text
        for folder in folders
        for name, text in import_module(f"tools.cardset.{folder.name}").generate().items()
    }


def main() -> None:
    for path, text in generate().items():
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8")
        elif not path.is_file() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} is not what the generator writes; run `make cards`")


main()
