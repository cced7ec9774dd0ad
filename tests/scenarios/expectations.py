#!/usr/bin/env python3
"""Run scenarios with brasswood-sim, and check what their comments expect.

usage: expectations.py SIM SCENARIO_OR_FOLDER...

`# expect EXPRESSION` is Python over the final state (see `names`). `# error WORD...` marks a scenario that must be
rejected with each of those words on standard error. Expressions are evaluated, so run only files that you trust.
"""
import json
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Optional


def names(lines: list[dict[str, Any]]) -> dict[str, Any]:
    """What an `# expect` line may use."""
    state = json.loads(json.dumps(lines[-1]["state"]), object_hook=lambda fields: SimpleNamespace(**fields))

    def events(kind: str, **fields: Any) -> list[dict[str, Any]]:
        return [e for e in lines[:-1] if e["event"] == kind and all(e.get(k) == v for k, v in fields.items())]

    return {
        **vars(state),
        "enemy": {enemy.name: enemy for enemy in state.enemies},
        "count": lambda kind, **fields: len(events(kind, **fields)),
        "values": lambda kind, field, **fields: [e.get(field) for e in events(kind, **fields)],
        "refusals": lambda who: [e["rule"] for e in events("refused", who=who)],
        "order": lambda *kinds: [e["event"] for e in lines[:-1] if e["event"] in kinds],
    }


def find_fault(sim: str, path: Path) -> Optional[str]:
    text = path.read_text(encoding="utf-8")
    done = subprocess.run([sim, "run", str(path)], capture_output=True, encoding="utf-8", check=False)
    if words := re.search(r"^# error (.+)", text, re.M):
        if done.returncode == 1 and all(word in done.stderr for word in words[1].split()):
            return None
        return f"wanted exit 1 and '{words[1]}', got {done.returncode}: {done.stderr.strip()}"
    if done.returncode:
        return f"exit {done.returncode}: {done.stderr.strip()}"
    known = names([json.loads(line) for line in done.stdout.splitlines()])
    wanted = re.findall(r"^# expect (.+)", text, re.M)
    return "; ".join(line for line in wanted if not eval(line, known)) if wanted else "it expects nothing"


def main(sim: str, places: list[Path]) -> int:
    files = [file for place in places for file in (sorted(place.rglob("*.conf")) if place.is_dir() else [place])]
    faults = {file: fault for file in files if (fault := find_fault(sim, file))}
    for file, fault in faults.items():
        print(f"FAIL {file}: {fault}")
    print(f"{len(files) - len(faults)} scenarios hold, and {len(faults)} do not")
    return 1 if faults or not files else 0


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], [Path(place) for place in sys.argv[2:]]))
