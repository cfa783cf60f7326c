"""What is wrong with a language's folder, judged by the English one."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from babel import Locale

from omahakit.text.catalogue import Line, messages_in, page_lines_in, template_of
from omahakit.text.language import ENGLISH

_STYLES = frozenset({"", "plain", "cap", "uncap", "lower"})
_ORDINAL = "site.ordinal"
# Forms that are right for one number only may spell it out, as in "a hand".
_SINGLE_FORMS = frozenset({"zero", "one", "two"})


class Findings(NamedTuple):
    missing: list[str]
    # Each begins with its key.
    faults: list[str]


def check(folder: Path) -> Findings:
    locale = Locale.parse(folder.name, sep="-")
    plurals, ordinals = (
        {*rule.tags, "other"} for rule in (locale.plural_form, locale.ordinal_form)
    )
    found = Findings([], [])
    for read in (messages_in, page_lines_in):
        english, own = read(ENGLISH.folder), read(folder)
        styles = _STYLES | _message_styles(own) if read is messages_in else _STYLES
        found.missing.extend(key for key in english if key not in own and "@" not in key)
        for key, line in own.items():
            model = english.get(key.partition("@")[0])
            faults = ["English has no such line"]
            if model is not None:
                forms = ordinals if key == _ORDINAL else plurals
                faults = [*_faults(key, line, model, forms, styles)]
            found.faults.extend(f"{key}: {fault}" for fault in dict.fromkeys(faults))
    return found


def blanks_of(line: Line) -> set[str]:
    forms = [line] if isinstance(line, str) else line.values()
    return {name for words in forms for _, name, _ in template_of(words) if name is not None}


def _message_styles(lines: Mapping[str, Line]) -> set[str]:
    joints = {key.removeprefix("list.") for key in ENGLISH.messages if key.startswith("list.")}
    return {"word", *joints, *(key.partition("@")[2] for key in lines)}


def _faults(
    key: str, line: Line, model: Line, plurals: set[str], styles: frozenset[str]
) -> Iterator[str]:
    forms = {"other": line} if isinstance(line, str) else line
    if not all(isinstance(words, str) and words.strip() for words in forms.values()):
        yield "it has no words"
        return
    given = blanks_of(model) | (set() if isinstance(model, str) else {"count"})
    if not isinstance(line, str) and "count" not in given:
        yield "it has plural forms, but no count to choose by"
    for form in sorted(forms.keys() - plurals):
        yield f"this language has no plural form {form}"
    if key.startswith("list.") and str(line).count("|") != str(model).count("|"):
        yield "it needs one | between its two joints"
    for form, words in forms.items():
        try:
            used = blanks_of(words)
        except ValueError as error:
            yield f"its braces do not match ({error})"
            continue
        english = model if isinstance(model, str) else model.get(form, model["other"])
        needed = blanks_of(english) - ({"count"} if form in _SINGLE_FORMS else set())
        yield from (f"English has no blank {{{name}}}" for name in sorted(used - given))
        yield from (f"it lacks the blank {{{name}}}" for name in sorted(needed - used))
        for _, name, style in template_of(words):
            if style not in styles:
                yield f"{{{name}:{style}}} names no style, nor a form that this language has"
    # One line for all counts is right where the language does not inflect, but must be meant.
    if not isinstance(model, str) and "one" in plurals & model.keys() and "one" not in forms:
        yield "it needs the plural forms one and other"
