"""Carry out docs/adding-a-character.md in a copy of the project: `python -m tests.recipe.page FOLDER`."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "adding-a-character.md"
# A block belongs to the file that the sentence before it ends with.
BLOCK = re.compile(r"(?:`(?P<path>[\w./]+)`)?:\n\n```(?P<language>\w+)\n(?P<text>.*?)```", re.S)
PROJECT = "benchmarks bot docs migrations rig tests".split()
TOP_FILES = "CHANGELOG.md Makefile README.md pyproject.toml .env.example".split()


def copy_project(folder):
    folder.mkdir()
    for name in PROJECT:
        shutil.copytree(ROOT / name, folder / name)
    for name in TOP_FILES:
        shutil.copy2(ROOT / name, folder / name)


def python(folder, *args):
    """Run Python on the copy, and give its output."""
    env = {**os.environ, "PYTHONPATH": str(folder)}
    done = subprocess.run([sys.executable, *args], cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def add_lines(path, diff):
    """Each part of the diff is the start of one line of the file, and a line to add after it."""
    lines = path.read_text("utf-8").splitlines()
    for part in diff.split("@@\n"):
        before, added = (line[1:] for line in part.splitlines())
        places = [at for at, line in enumerate(lines) if line.startswith(before)]
        assert len(places) == 1, f"{len(places)} lines of {path.name} start with {before!r}"
        if added not in lines:  # the project may have the example already
            lines.insert(places[0] + 1, added)
    path.write_text("\n".join(lines) + "\n", "utf-8")


def make(folder, command):
    """Run a target's own line with this Python, since make would first build another environment."""
    _, target = command.split()
    line = re.search(rf"^{target}:.*\n\t\$\(BIN\)/python (.*)", (folder / "Makefile").read_text(), re.M)
    python(folder, *line[1].split())


def carry_out(folder):
    """Copy the project to a new folder, and follow the page there. Gives the files that the page names."""
    copy_project(folder)
    page = PAGE.read_text("utf-8")
    blocks = list(BLOCK.finditer(page))
    assert 2 * len(blocks) == page.count("```"), "a block is not introduced by its file"
    for block in blocks:
        if block["language"] == "sh":
            make(folder, block["text"])
        elif block["language"] == "diff":
            add_lines(folder / block["path"], block["text"])
        else:
            (folder / block["path"]).write_text(block["text"], "utf-8")
    return {block["path"] for block in blocks if block["path"]}


if __name__ == "__main__":
    (target,) = sys.argv[1:]
    print(*sorted(carry_out(Path(target).resolve())), sep="\n")
