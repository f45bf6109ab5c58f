"""Jinja, with a short way through the three things that a page does hundreds of times.

Each takes only the common cases, and leaves the rest to Jinja. So a template means what it would
mean anywhere else.
"""

import re
from collections.abc import MutableMapping
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any

import jinja2
from jinja2 import Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro
from markupsafe import Markup, escape

_needs_escaping = re.compile("[&<>'\"]").search
_FUNCTIONS = FunctionType, MethodType, BuiltinFunctionType


class _Context(Context):
    def call(
        self,
        function: Any,
        /,
        *arguments: Any,
        _loop_vars: Any = None,
        _block_vars: Any = None,
        **named: Any,
    ) -> Any:
        """Jinja asks at length whether a function wants the context. Hardly any does."""
        try:
            if type(function) is Macro:
                return function(self.eval_ctx, *arguments, **named)
            if type(function) in _FUNCTIONS and not hasattr(function, "jinja_pass_arg"):
                return function(*arguments, **named)
        except StopIteration:
            return self.environment.undefined(f"{function} raised StopIteration")
        named.update(_loop_vars=_loop_vars, _block_vars=_block_vars)
        return super().call(function, *arguments, **named)


class _CodeGenerator(CodeGenerator):
    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        if frame.eval_ctx.autoescape and not frame.eval_ctx.volatile and finalize.src is None:
            self.write("environment.printed(")
        else:
            super()._output_child_pre(node, frame, finalize)


class Environment(jinja2.Environment):
    context_class = _Context
    code_generator_class = _CodeGenerator

    @staticmethod
    def printed(value: Any) -> str:
        """`escape`, without making a `Markup` of what is about to be joined anyway."""
        kind = type(value)
        if kind is Markup or (kind is str and not _needs_escaping(value)):
            return value  # type: ignore[no-any-return]
        return str(value) if kind is int or kind is Undefined else escape(value)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own ChainMap is gone through at every import and include."""
        return {**self.globals, **(d or {})}
