"""What a file leaves open. Nothing is guessed: the organiser is asked, or is told."""

from collections.abc import Mapping

from omahakit.club.importing.shapes import ImportOption, ImportQuestion
from omahakit.text import Text, say, worded

SHOWN_FAULTS = 30


class Unsettled(Exception):
    """Reading can go no further until a question is answered."""


class Doubts:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.questions: list[ImportQuestion] = []
        self.notes: list[str] = []
        self._faults: dict[int, Text] = {}

    def ask(self, key: str, text: Text, options: Mapping[str, Text]) -> str:
        """The answer. Raises `Unsettled` if there is none yet."""
        given = self._answers.get(key)
        answer = given if given in options else None
        listed = [ImportOption(value, worded(label)) for value, label in options.items()]
        self.questions.append(ImportQuestion(key, worded(text), listed, answer))
        if answer is None:
            raise Unsettled
        return answer

    def note(self, text: Text) -> None:
        self.notes.append(worded(text))

    def fault(self, line: int, text: Text) -> None:
        self._faults.setdefault(line, text)

    def has_fault(self, line: int) -> bool:
        return line in self._faults

    @property
    def faults(self) -> list[str]:
        first = sorted(self._faults.items())[:SHOWN_FAULTS]
        return [worded(say("import.fault", line=line, fault=fault)) for line, fault in first]

    def settle_faults(self) -> None:
        if count := len(self._faults):
            self.ask("faults", say("import.ask.faults", count=count), {"skip": say("import.skip")})
