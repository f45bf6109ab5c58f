"""The source keeps to what Chromium 90, Firefox 115 and Safari 16.0 all have.

The lists follow MDN's compatibility data. What such a browser can ignore with no loss, such as
`accent-color`, is left out.
"""

import re
from pathlib import Path

import pytest

import parlour

SOURCE = Path(parlour.__file__).parent

# Each is a pattern, an example that it must catch, and what to write instead.
STYLES = [
    (r"light-dark\(", "color: light-dark(#000, #fff)", "a colour from the palette"),
    (
        r"\b(color-mix|(ok)?l(ab|ch)|hwb)\(|(rgb|hsl)\(from ",
        "color: color-mix(in srgb)",
        "a hex colour",
    ),
    (r"@container", "@container page (min-width: 9em)", "a media query in em"),
    (r"\dcq[a-z]+\b", "width: 9cqw", "a percentage, or vw"),
    (r"@media[^{]*[<>]", "@media (width < 9em)", "min-width or max-width"),
    (r"@(layer|scope|property|starting-style)\b", "@layer base;", "plain rules"),
    (r"(?m)&|^\s*[^@\s{}][^{}@]*(?<!from )(?<!to )(?<!% )\{[^{}]*\{", "a { b {} }", "flat rules"),
    (r":(has|popover-open|modal|user-(in)?valid|dir)\b", "a:has(b)", "a class"),
    (r":nth-[a-z-]+\([^)]* of ", ":nth-child(2 of b)", "a class"),
    (r"[\s{;](translate|rotate|scale|zoom):", "a { rotate: 2deg }", "transform"),
    (r"(?<!--screen: 10)(?<!\(height: 10)\d[dsl]v[hw]\b", "height: 50dvh", "var(--screen), or vh"),
    (r"\dr?lh\b", "height: 2lh", "em"),
    (r"\b(round|mod|rem|abs|sign|sin|cos|pow|sqrt)\(", "top: round(1em, 1px)", "calc"),
    (r"\bsubgrid\b", "grid-template-columns: subgrid", "display: contents"),
    (r"overflow[a-z-]*: clip", "overflow: clip", "overflow: hidden"),
    (r"(align|justify|place)-[a-z]+: end\b", "align-items: end", "flex-end"),
    (r'content: "[^"]*" /', 'content: "*" / ""', "content with no alternative text"),
    (r"text-decoration: [a-z-]+ [^;]", "text-decoration: underline 2px;", "its longhands"),
    (r"(field-sizing|text-wrap|scrollbar-gutter|anchor-name):", "text-wrap: pretty", "nothing"),
]
SCRIPTS = [
    (r"\.at\(", "rows.at(-1)", "an index"),
    (r"\.findLast(Index)?\(", "rows.findLast(Boolean)", "filter and pop, or lastIndexOf"),
    (r"\.(to(Sorted|Reversed|Spliced)|with)\(", "rows.toSorted()", "a copy, changed in place"),
    (r"structuredClone|Object\.hasOwn\b", "structuredClone(row)", "a spread, or the word in"),
    (r"\.(groupBy|withResolvers|fromAsync|randomUUID)\(", "Object.groupBy(rows)", "it out"),
    (r"AbortSignal\.(timeout|any)", "AbortSignal.timeout(9)", "an AbortController"),
    (r"\.aria[A-Z]", "row.ariaBusy = true", "setAttribute"),
    (r"\.(inert\b|\w+Popover|checkVisibility|showPicker)", "row.inert = true", "attributes"),
    (r":(has\(|popover-open|modal\b)", 'row.matches(":has(b)")', "a class"),
    (r"\(\?<[=!]", "/(?<=a)b/", "a group, with no look behind"),
    (r"\bstatic \{|#\w+ in\b", "class A { static {} }", "a plain statement"),
    (r"\b(translate|rotate|scale)(:| =)", "row.animate([{ scale: 2 }])", "transform"),
    (r"\.(union|intersection|difference|isSubsetOf)\(", "rows.union(others)", "arrays"),
    (r"\.(keys|values|entries)\(\)\.(?!next)", "rows.keys().map(f)", "a spread first"),
]
MARKUP = [
    (r"\s(popover|popovertarget|commandfor|closedby)\b", "<nav popover>", "a dialog"),
    (r"<search\b", "<search>", 'role="search"'),
]
LISTS = {".css": STYLES, ".js": SCRIPTS, ".html": MARKUP, ".svg": STYLES[:2]}


def too_new(text, features):
    code = re.sub(r"(?s)/\*.*?\*/|\{#.*?#\}|(?<!\S)//[^\n]*", "", text)
    return [
        f"{found[0].strip()!r}: write {instead}"
        for pattern, _, instead in features
        for found in re.finditer(pattern, code)
    ]


@pytest.mark.parametrize("suffix", LISTS)
def test_nothing_is_too_new(suffix):
    files = sorted(SOURCE.rglob(f"*{suffix}"))
    assert files
    faults = [
        f"{file.relative_to(SOURCE)}: {fault}"
        for file in files
        for fault in too_new(file.read_text("utf-8"), LISTS[suffix])
    ]
    assert faults == []


@pytest.mark.parametrize("suffix", LISTS)
def test_each_pattern_catches_its_example(suffix):
    assert [each for each in LISTS[suffix] if not too_new(each[1], [each])] == []
