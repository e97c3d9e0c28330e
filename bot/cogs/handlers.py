"""Which handler answers which control, and what a handler is handed.

After the request, it gets what its parameters name: a control's field by its name, and a store by its type.
"""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from functools import cache, partial
from typing import Any, TypeVar

from bot.cogs.request import Request
from bot.ui.controls import Action, Control, Verb
from bot.ui.screen import Form, Screen

Answer = TypeVar("Answer")
Function = TypeVar("Function", bound=Callable[..., Awaitable[Screen | Form]])
# It gives the private answer, or raises a Refusal.
Handler = Callable[..., Awaitable[Screen]]
# One that may open a form instead. Its answer cannot be deferred, so it only reads.
FormHandler = Callable[..., Awaitable[Screen | Form]]
Key = Verb | type[Action]


_CLICKS: dict[Key, Handler] = {}
_FORMS: dict[Key, FormHandler] = {}
_LIVE: set[Key] = set()


def on(*keys: Key, live: bool = False, **fixed: object) -> Callable[[Function], Function]:
    """Register the handler of these controls. `fixed` are more arguments for it.

    A `live` control is only ever on the live message, so a click on it elsewhere shows up a stray copy.
    """
    _LIVE.update(keys if live else ())
    return partial(_register, _CLICKS, keys, fixed)


def opens_form(key: Key) -> Callable[[Function], Function]:
    """Register what a press of this button opens. Submitting the form goes to the control's other handler."""
    return partial(_register, _FORMS, (key,), {})


def _register(
    known: dict[Key, Any], keys: tuple[Key, ...], fixed: dict[str, object], handler: Function
) -> Function:
    assert not known.keys() & keys, "a control has two handlers"
    known |= dict.fromkeys(keys, partial(handler, **fixed))
    return handler


def handler_for(control: Control) -> Handler | None:
    return _with_fields(_CLICKS.get(_key(control)), control)


def form_for(control: Control) -> FormHandler | None:
    return _with_fields(_FORMS.get(_key(control)), control)


def is_live(control: Control) -> bool:
    return _key(control) in _LIVE


def _key(control: Control) -> Key:
    return control if isinstance(control, Verb) else type(control)


def _with_fields(handler: Callable[..., Answer] | None, control: Control) -> Callable[..., Answer] | None:
    if handler is None or isinstance(control, Verb):
        return handler
    names = _parameters(handler).keys() & control.__struct_fields__
    return partial(handler, **{name: getattr(control, name) for name in names})


def call(
    handler: Callable[..., Awaitable[Answer]], request: Request, stores: Mapping[type, object]
) -> Awaitable[Answer]:
    return handler(
        request, **{name: stores[kind] for name, kind in _parameters(handler).items() if kind in stores}
    )


def _parameters(handler: Callable[..., object]) -> dict[str, type]:
    return _signature(handler.func if isinstance(handler, partial) else handler)


@cache
def _signature(function: Callable[..., object]) -> dict[str, type]:
    return {name: parameter.annotation for name, parameter in inspect.signature(function).parameters.items()}
