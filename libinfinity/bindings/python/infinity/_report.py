"""What the results of most studies share."""

import json
from typing import Any


class Report:
    """`summary` is what the command prints with `--json`, parsed. It prints as the command's text."""

    def __init__(self, json_text: str, text: str) -> None:
        self._json = json_text
        self._text = text
        self.summary: dict[str, Any] = json.loads(json_text)

    def to_json(self) -> str:
        """What the command prints with `--json`."""
        return self._json

    def __str__(self) -> str:
        return self._text
