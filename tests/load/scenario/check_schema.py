"""usage: check_schema.py FILE...

Prints a line for each scenario: `ok`, or its first fault under the schema that its editor line names, or else
under schema.json beside it.
"""

import functools
import json
import pathlib
import re
import sys

import jsonschema
import yaml


@functools.cache
def validator(path):
    schema = json.loads(path.read_text(encoding="utf-8"))
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


for file in map(pathlib.Path, sys.argv[1:]):
    text = file.read_text(encoding="utf-8")
    line = re.match(r"# yaml-language-server: \$schema=(.*)", text)
    faults = validator(file.parent / (line[1] if line else "schema.json")).iter_errors(yaml.safe_load(text))
    print(next((f"{list(fault.absolute_path)}: {fault.message}" for fault in faults), "ok"))
