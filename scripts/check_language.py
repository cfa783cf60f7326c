"""Check a language's folder against English: `python -m scripts.check_language de [FILE ...]`.

It prints each fault, then the English of each missing line. Name files, such as `table` or
`pages/room`, to see only what they lack.
"""

import json
import sys

from omahakit.text import ENGLISH
from omahakit.text.catalogue import lines_by_file
from scripts.translations import check


def main(code: str, *only: str) -> int:
    found = check(ENGLISH.folder.with_name(code))
    missing = set(found.missing)
    for fault in found.faults:
        print(fault)
    for name, lines in lines_by_file(ENGLISH.folder).items():
        lacking = [key for key in lines if key in missing]
        if lacking:
            print(f"\n{name}.toml lacks {len(lacking)} of {len(lines)}")
        if name in only or not only:
            for key in lacking:
                print(f"  {key} = {json.dumps(lines[key], ensure_ascii=False)}")
    print(f"\n{code}: {len(found.faults)} faults, {len(missing)} missing")
    return bool(found.faults or missing)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
