"""What an option given twice means, for every command: lists join, and other values must agree."""

import re
from copy import copy
from typing import Any

from typer.core import TyperCommand, TyperOption

from sentorder.cli.options import comma_separated
from sentorder.errors import InputError
from sentorder.wording import listed

_LIST = re.compile(r"[A-Z]+,[A-Z]+")  # how a list's metavar starts, as in A,B|none


class RepeatsCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        rest = super().parse_args(ctx, list(args))
        # That kept only an option's last value, so parse again and keep them all.
        single = {p.name: p for p in self.params if isinstance(p, TyperOption) and not p.multiple}
        parser = self.make_parser(ctx)
        for option in map(copy, single.values()):
            option.multiple = True
            option.add_to_parser(parser, ctx)
        for name, values in parser.parse_args(list(args))[0].items():
            if name in single and len(set(values)) > 1:
                ctx.params[name] = _joined(single[name], values)
        return rest


def _joined(option: TyperOption, values: list[str]) -> str:
    if _LIST.match(option.metavar or ""):
        return ",".join(dict.fromkeys(comma_separated(",".join(values))))
    if option.is_flag:
        raise InputError(f"give {option.opts[0]} or {option.secondary_opts[0]}, not both")
    raise InputError(f"{option.opts[0]} takes one value, but was given {listed(values)}")
