"""python -m tools.shots [MODULE...]"""

import pkgutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

found = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.name != "__main__"]
for name in sys.argv[1:] or found:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.toml").write_text('animation = "off"\n')
        import_module(f"tools.shots.{name}").draw(Path(folder))
