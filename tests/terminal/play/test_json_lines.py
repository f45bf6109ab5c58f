import json
import subprocess

from tests.support.serving import PARLOUR

KEYS = ["move", "seat", "view", "events", "choices", "outcome", "error"]


def play(cli, *arguments, lines=b""):
    done = cli("play", *arguments, "--json", input=lines)
    assert (done.returncode, done.stderr) == (0, "")
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert all(list(answer) == KEYS for answer in answers)
    return answers


def test_each_line_gets_one_object_and_nothing_is_confirmed(cli):
    lines = b"ASK  wi 2pm\r\nhint\naccuse witch 13\nask witch 15\nreview"
    start, asked, hinted, end, late, review = play(cli, "diamond", "--seed", "x", lines=lines)
    assert [a["move"] for a in (start, asked, hinted, end, late)] == [0, 1, 1, 2, 2]
    assert {choice["kind"] for choice in start["choices"]} == {"move", "aside"}
    assert asked["events"][0]["answer"] == asked["view"]["sheet"]["answers"][0]
    assert [event["type"] for event in hinted["events"]] == ["hinted"]
    assert (end["seat"], end["choices"], end["outcome"]["winners"]) == (None, [], [])
    assert late["error"]["code"] == "game_over"
    assert review["events"][0]["par"] > 0
    assert review["events"][0]["seed"] == "x"


def test_bad_lines_each_get_an_error_and_change_nothing(cli):
    bad = [b"ask wizard 14", b"ask witch 99", b"x" * 2**20, b"ask \xff\xfe", b"", b"{", b"\x00"]
    start, *refused, good = play(cli, "diamond", lines=b"\n".join([*bad, b"ask witch 14"]))
    assert len(refused) == len(bad)
    for answer in refused:
        assert answer["error"]["code"] == "invalid"
        assert len(answer["error"]["message"]) < 200
        assert (answer["move"], answer["view"], answer["events"]) == (0, start["view"], [])
    assert good["move"] == 1


def test_resume_goes_on_with_that_names_latest_unfinished_game(cli):
    play(cli, "diamond", "--name", "Ann", lines=b"ask witch 13")
    kept = play(cli, "diamond", "--name", "Ann", lines=b"ask troll 14\nask troll 15")[-1]
    play(cli, "diamond", "--name", "Ann", lines=b"accuse troll 14")
    play(cli, "diamond", "--name", "Bob")
    [resumed] = play(cli, "diamond", "--name", "ann", "--resume")
    assert (resumed["move"], resumed["view"]) == (2, kept["view"])
    done = cli("play", "diamond", "--resume")
    assert done.returncode == 1
    assert "Add --name for Bob or Ann" in done.stderr


def test_bots_move_first_and_each_seat_gets_only_its_own_events(cli):
    seats = ["--name", "Ann", "--name", "Bob", "--bots", 1, "--first", 3, "--seed", "x"]
    ann, _, bob = play(cli, "detective", *seats, lines=b"move 1\ncall 1 1 1")
    assert (ann["move"], ann["seat"], bob["seat"], bob["view"]["seat"]) == (2, 0, 1, 1)
    assert {event["audience"] for event in ann["events"]} == {None, 0}
    assert {event["audience"] for event in bob["events"]} == {None, 1}
    assert bob["events"][0]["type"] == "began"


def test_an_answered_move_survives_a_kill(cli):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*PARLOUR, "play", "diamond", "--json"], **pipes) as process:
        process.stdin.write(b"ask mummy 21\n")
        answered = [json.loads(process.stdout.readline()) for _ in range(2)][-1]
        process.kill()
    assert play(cli, "diamond", "--resume")[0]["view"] == answered["view"]
