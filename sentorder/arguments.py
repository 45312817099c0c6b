"""Refusing a misspelt option, or a value of the wrong type, as any other bad input."""

from collections.abc import Callable
from functools import cache, wraps
from inspect import isfunction
from typing import Any, ParamSpec, TypeVar

from pydantic import ValidationError, validate_call

from sentorder.errors import InputError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def all_checked(kind: type[Result]) -> type[Result]:
    for name, method in list(vars(kind).items()):
        if isfunction(method) and not name.startswith("_"):
            setattr(kind, name, checked(method))
    return kind


def checked(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """The function is called outside the check, so that its own errors stay as they are."""

    @cache
    def validator() -> Callable[..., Any]:
        arguments = wraps(function)(lambda *args, **kwargs: (args, kwargs))
        arguments.__annotations__ = function.__annotations__ | {"return": Any}  # may be unloaded
        return validate_call(arguments, config={"arbitrary_types_allowed": True})  # type: ignore[call-overload,no-any-return]

    @wraps(function)
    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            valid, named = validator()(*args, **kwargs)
        except ValidationError as error:
            names = function.__code__.co_varnames
            faults = {
                names[place] if isinstance(place, int) and place < len(names) else place: e["msg"]
                for e in reversed(error.errors())
                for place in e["loc"][:1]
            }
            raise InputError.listing([f"{name}: {why}" for name, why in faults.items()]) from None
        return function(*valid, **named)

    return call
