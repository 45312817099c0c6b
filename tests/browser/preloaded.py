"""What a server and its jobs load sooner or later, loaded once for all their forks."""

import gc
import inspect
import pkgutil
from importlib import import_module

import sentorder
from sentorder.server import static
from sentorder.text.analysis import Analysis
from sentorder.ui.views.importing.sources import _examples
from tests.builders import random_topic

_LIBRARIES = ("altair", "pyarrow.pandas_compat", "scipy.stats", "streamlit.emojis", "uvicorn")
# The routes read the server's address as they are imported, and the encoder starts threads.
_LEFT_OUT = ("__main__", "routes", "albert")

for module in pkgutil.walk_packages(sentorder.__path__, "sentorder."):
    if not module.name.endswith(_LEFT_OUT):
        import_module(module.name)
for name in _LIBRARIES:
    import_module(name)
assert Analysis(random_topic(0)).words
_examples()
for file in static.StaticFiles(None)._files.values():
    if file.stat().st_size > 100_000:
        static._body(file, True)
inspect.stack()  # as Streamlit does on a first page; this call lists every module's file
gc.freeze()
