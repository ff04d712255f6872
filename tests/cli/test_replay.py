import json
import os
import subprocess
import sys

from casino.cli import main
from harness.sites import RELEASED

PINNED = RELEASED / "version-1.txt"
RECORD = PINNED.read_text("utf-8")
COMMAND = [sys.executable, "-c", "from casino.cli import main; exit(main())", "replay", "-"]


def replay(record, encoding="utf-8"):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    return subprocess.run(COMMAND, input=record, capture_output=True, env=environment, check=False)


def test_each_move_is_explained_with_its_source(capsys):
    assert main(["replay", str(PINNED)]) == 0
    out = capsys.readouterr().out
    assert out.startswith("Der große Casino wins the Partie\n")
    assert "1. Seat 2 trails: KC\n  # The König can take, but is trailed." in out
    assert "♦10 counts 16 here and takes ♥9 and ♣7 (s8) [supplied]" in out


def test_json_has_the_last_position(capsys):
    assert main(["replay", str(PINNED), "--json"]) == 0
    game = json.loads(capsys.readouterr().out)
    assert (game["table"], game["hands"]) == (["4S", "KC"], [["5H"], ["3S"]])
    assert (game["scores"], game["winner"]) == ([11, 10], 0)
    assert [step["move"] for step in game["steps"]] == [None, "KC", "10D takes 9H 7C", None]


def test_asides_are_given_only_for_the_sentences_illustrated():
    assert b"(s19)" not in replay(RECORD.encode()).stdout
    assert b"(s19)" in replay(RECORD.replace("s17", "s19").encode()).stdout


def test_moves_before_an_illegal_one_are_explained():
    done = replay(RECORD.replace("takes 9H 7C", "takes 9H 4S").encode("utf-16"))
    assert done.returncode == 1
    assert b"Seat 2 trails" in done.stdout
    assert done.stderr.startswith(b"casino: Line 20: ")
    assert done.stderr.count(b"\n") == 1


def test_a_plain_terminal_still_shows_the_suits():
    for encoding, title in ("ascii", b"grosse"), ("cp1252", b"gro\xdfe"):
        out = replay(RECORD.encode(), encoding).stdout
        assert title in out
        assert b"D10 counts 16 here and takes H9 and C7" in out


def test_control_characters_never_reach_the_terminal():
    record = RECORD.replace("König", "\x1b[2J\x9b\x07\u202e").replace("große", "\x1b]0;x")
    out = replay(record.encode()).stdout.decode()
    assert "[2J" in out
    assert all(line.isprintable() for line in out.splitlines())


def test_a_missing_file_is_one_line(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "none.txt")]) == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_a_closed_pipe_is_quiet():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(COMMAND, **pipes) as process:
        process.stdout.close()
        process.stdin.write(RECORD.encode())
        process.stdin.close()
        assert process.stderr.read() == b""
