"""The tag `{% kept %}`, which a screen draws again only when something that it reads changes.

    {% kept %}
    <h2>{{ view.pack.title }}</h2> {{ view.purse.count(coin) }}
    {% endkept %}

This block reads `view.pack.title`, `view.purse` and `coin`. The compiler finds that out, so no
author can leave out a value and show a stale page. In a loop, `{% kept seat %}` keeps each turn
apart. What a block calls must depend only on its arguments.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import count
from typing import Any

from jinja2 import TemplateSyntaxError, Undefined, UndefinedError, meta, nodes
from jinja2.ext import Extension
from jinja2.parser import Parser

from parlour.web.render import pieces

Path = tuple[str, ...]
"""A name, and the attributes that follow it."""

_BLOCKS = count()
"""A block is known by its template's name too, since some may have been compiled elsewhere."""
_ELSEWHERE = nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.Block


class KeptExtension(Extension):
    tags = {"kept"}  # noqa: RUF012

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        is_bare = parser.stream.current.type == "block_end"
        turn = nodes.Const(None) if is_bare else parser.parse_expression()
        body = parser.parse_statements(("name:endkept",), drop_needle=True)
        read = set(self._paths_from_outside(body))
        paths = sorted(p for p in read if not any(p[:n] in read for n in range(1, len(p))))
        arguments: list[nodes.Expr] = [
            nodes.Tuple([nodes.Const(f"{parser.name} {next(_BLOCKS)}"), turn], "load"),
            nodes.Tuple([nodes.Name(path[0], "load") for path in paths], "load"),
            nodes.Const(tuple(path[1:] for path in paths)),
        ]
        return nodes.CallBlock(self.call_method("_draw", arguments), [], [], body).set_lineno(line)

    def _draw(
        self,
        slot: Hashable,
        values: Sequence[Any],
        paths: Sequence[Path],
        caller: Callable[[], str],
    ) -> str:
        return pieces.kept(slot, tuple(map(_follow, values, paths)), caller)

    def _paths_from_outside(self, body: list[nodes.Node]) -> Iterator[Path]:
        """All that `body` reads and has not itself set, with what its includes read."""
        tree = nodes.Template(body).set_environment(self.environment)
        assert isinstance(tree, nodes.Template)
        outside = meta.find_undeclared_variables(tree) | self.environment.globals.keys()
        yield from (path for path in _paths(tree) if path[0] in outside)
        for node in tree.find_all(_ELSEWHERE):
            match node:
                case nodes.Import(with_context=False) | nodes.FromImport(with_context=False):
                    pass
                case nodes.Include(template=nodes.Const(value=str(name))):
                    assert self.environment.loader
                    source, _, _ = self.environment.loader.get_source(self.environment, name)
                    yield from self._paths_from_outside(self.environment.parse(source, name).body)
                case _:
                    message = "kept cannot tell what this reads. Move it out of the block."
                    raise TemplateSyntaxError(message, node.lineno)


def _paths(node: nodes.Node) -> Iterator[Path]:
    match node:
        case nodes.CallBlock(call=nodes.Call(node=nodes.ExtensionAttribute())):
            children = node.body  # One kept block within another.
        case nodes.Call(node=nodes.Getattr(node=owner)):
            children = [owner, *node.iter_child_nodes(exclude=("node",))]  # A method may read all.
        case _ if path := _path(node):
            yield path
            return
        case _:
            children = list(node.iter_child_nodes())
    for child in children:
        yield from _paths(child)


def _path(node: nodes.Node) -> Path:
    match node:
        case nodes.Name(ctx="load"):
            return (node.name,)
        case nodes.Getattr() if owner := _path(node.node):
            return *owner, node.attr
    return ()


def _follow(value: Any, path: Path) -> Any:
    """The value at the end of `path`. If it stops short, as at None or a dict, the last one."""
    try:
        for attribute in path:
            value = getattr(value, attribute)
    except AttributeError:
        return attribute, value
    except UndefinedError:
        return Undefined
    return Undefined if isinstance(value, Undefined) else value
