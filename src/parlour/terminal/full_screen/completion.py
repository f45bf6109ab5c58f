"""Tab completion, from what can be done now."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from parlour.engine.choices import Field
from parlour.terminal.play.dialogue import Dialogue


class LineCompleter(Completer):
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue

    def get_completions(self, document: Document, _event: CompleteEvent) -> Iterator[Completion]:
        *done, begun = document.text_before_cursor.casefold().lstrip(" /").split(" ")
        for word, label in self._candidates([word for word in done if word]).items():
            if word.casefold().startswith(begun):
                yield Completion(word, -len(begun), display_meta=label)

    def _candidates(self, done: list[str]) -> dict[str, str]:
        client = self._dialogue.client
        choices = client.table.choices(client.seat)
        if not done:
            return {choice.verb: choice.label for choice in choices} | self._dialogue.words()
        candidates: dict[str, str] = {}
        for choice in (choice for choice in choices if choice.verb.startswith(done[0])):
            fields = list(choice.fields)
            repeats: list[Field] = []
            for word in done[1:]:
                if not any(value.startswith(word) for field in repeats for value in field.values):
                    repeats, fields = [field for field in fields[:1] if field.many], fields[1:]
            for field in repeats + fields[:1]:
                unused = (value for value in field.values if not (field.many and value in done))
                candidates |= dict.fromkeys(unused, field.name)
        return candidates
