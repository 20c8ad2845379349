"""Runs clang-tidy on each unit named on standard input, unless it has passed before with the same sources, headers and options.

Usage: run.py FOLDER_OF_COMPILE_COMMANDS JOBS
Passes are remembered in ~/.cache/hexwright/tidy, which may be deleted at any time.
"""

import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hexwright" / "tidy"
PLUGIN_SOURCE = HERE / "skip_system_headers.cpp"
PLUGIN_OPTIONS = ["-std=c++20", "-isystem", "/usr/lib/llvm-19/include"]


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@functools.cache
def digest(path: str) -> str:
    return hashlib.sha256(Path(path).read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def options_of_units(folder: Path, units: list[str]) -> dict[str, list[str]]:
    commands = {entry["file"]: entry["command"] for entry in json.loads((folder / "compile_commands.json").read_text())}
    options = {unit: shlex.split(commands[unit].rpartition(" -o ")[0])[1:] for unit in units}
    return {str(PLUGIN_SOURCE): PLUGIN_OPTIONS, **options}


def key_of(source: str, options: list[str]) -> str:
    rule = output_of("clang++-19", *options, "-w", "-Qunused-arguments", "-M", source)
    files = shlex.split(rule.replace("\\\n", ""))[1:] + [str(ROOT / ".clang-tidy"), str(PLUGIN_SOURCE), __file__]
    text = output_of("clang++-19", "-dumpversion") + repr(options) + repr([(file, digest(file)) for file in files])
    return hashlib.sha256(text.replace(str(ROOT), "").encode()).hexdigest()


def passes(source: str, options: list[str], plugin: Path, record: Path) -> bool:
    tidy = ["clang-tidy-19", f"--load={plugin}", f"--config-file={ROOT / '.clang-tidy'}", "--quiet"]
    run = subprocess.run([*tidy, source, "--", *options], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if run.returncode == 0:
        record.touch()
    else:
        print(run.stdout, end="", flush=True)
    return run.returncode == 0


def main(folder: Path, jobs: int) -> int:
    PASSES.mkdir(parents=True, exist_ok=True)
    options = options_of_units(folder, sys.stdin.read().splitlines())
    plugin = folder / "skip_system_headers.so"
    with ThreadPoolExecutor(jobs) as pool:
        records = dict(zip(options, (PASSES / key for key in pool.map(key_of, options, options.values()))))
        changed = [source for source, record in records.items() if not record.exists()]
        print(f"clang-tidy: {len(changed)} of {len(records)} units have changed since they last passed", flush=True)
        if changed:
            output_of("clang++-19", *PLUGIN_OPTIONS, "-shared", "-fPIC", str(PLUGIN_SOURCE), "-o", str(plugin))
        verdicts = list(pool.map(lambda source: passes(source, options[source], plugin, records[source]), changed))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), int(sys.argv[2])))
