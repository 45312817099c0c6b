"""A hash of what a function does, which needs no source file and is the same in every process."""

import dis
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType, MethodType
from typing import Any

from sentorder.topic import digest


def code_hash(function: object) -> str:
    """Of its code, the constants that it reads, and the functions of its module that it calls.

    Lists, models and whatever else can change as it runs are left out.
    """
    seen: set[object] = set()

    def content(value: Any, module: dict[str, Any]) -> object:
        if isinstance(value, str | bytes | int | float):
            return repr(value)
        if isinstance(value, tuple | frozenset):
            items = [content(item, module) for item in value]
            return items if isinstance(value, tuple) else sorted(items, key=repr)
        if isinstance(value, CodeType):
            names = (i.argval for i in dis.get_instructions(value) if i.opname == "LOAD_GLOBAL")
            read = [module.get(name) for name in names]
            own = (v for v in read if getattr(v, "__globals__", module) is module)
            return content((value.co_code, value.co_names, value.co_consts, *own), module)
        if isinstance(value, partial):
            return content((value.func, value.args, *value.keywords.items()), module)
        if isinstance(value, MethodType) and value not in seen:
            seen.add(value)
            attributes = getattr(value.__self__, "__dict__", {})
            return content((value.__func__, *attributes.items()), module)
        if isinstance(value, FunctionType) and value not in seen:
            seen.add(value)
            parts = [value.__code__, value.__defaults__, *(value.__kwdefaults__ or {}).items()]
            for cell in value.__closure__ or ():
                with suppress(ValueError):  # not yet assigned
                    parts.append(cell.cell_contents)
            return content(tuple(parts), value.__globals__)
        return None

    # An object's code is in its `__call__`, and that of a cached function in `__wrapped__`.
    inner = (getattr(function, name, None) for name in ("__call__", "__wrapped__"))
    return digest(content((function, *inner), {}))[:10]
