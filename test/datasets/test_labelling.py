"""Building Intent2Part, against an OpenAI-compatible server on loopback and a tiny local model."""

import base64
import io
import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest import mock

import pytest
import tiny
from PIL import Image

from segworld_core import Chain, Context
from segworld_core.cli import main
from segworld_core.data.text import TrainingText, read_intents

CUP, KNIFE = Chain("cup", "grip", "handle", "grip"), Chain("knife", "cut", "blade", "cut")
GOOD = "I would like to sip my tea without burning my fingers."


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body | {"key": self.headers["Authorization"]})
        reply = self.server.replies.pop(0)
        status, content = (
            (reply, {}) if isinstance(reply, int) else (200, {"choices": [{"message": {"content": reply}}]})
        )
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    """Answers with its `replies` in turn; a number is an HTTP status."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.replies = [], []
        server.options = "--vlm", "some-vlm", "--endpoint", f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def data(tmp_path):
    tiny.write_dataset(tmp_path / "data", [0])
    return tmp_path / "data"


def run(*args):
    return main(["data", *map(str, args)])


def test_contexts_come_from_the_photo_alone_and_are_what_training_reads(server, data, tmp_path, capsys):
    out = tmp_path / "contexts.json"
    answers = [
        "A red disc on grey. It is round.",
        "Here they are:\n- A Disc\n- the wall\n- disc",
        "disc on wall.",
        None,
    ]
    server.replies = [*answers, "", "", "", ""]
    assert run("contexts", data, *server.options, "--out", out) == 1
    assert "knife0.jpg: no scene or no objects" in capsys.readouterr().out
    server.replies = ["<think>Hm.</think>A blue disc", "disc, and a wall", "", "1. touch disc\n2. paint wall"]
    assert run("contexts", data, *server.options, "--out", out) == 0
    assert {photo: d.context() for photo, d in TrainingText.read(out, None, None).descriptions.items()} == {
        "cup0.jpg": Context("A red disc on grey", ("disc", "wall"), ("disc on wall",)),
        "knife0.jpg": Context("A blue disc", ("disc", "wall"), (), ("touch disc", "paint wall")),
    }
    for request in server.requests:
        image, question = request["messages"][0]["content"]
        assert Image.open(io.BytesIO(base64.b64decode(image["image_url"]["url"].split(",")[1]))).size == (96, 72)
        assert not any(word in question["text"] for word in ("cup", "handle", "knife", "blade", "thirsty"))


def test_candidates_survive_a_failure_and_are_not_asked_for_twice(server, data, tmp_path, capsys):
    out = tmp_path / "candidates.json"
    command = "candidates", data, *server.options, "--count", 2, "--out", out
    server.replies = ['Sure:\n"One."', "Two.", "Three.", 400]
    assert run(*command) == 1
    assert "400" in capsys.readouterr().err
    server.replies = ["Four."]
    assert run(*command) == 0
    assert read_intents(out) == {"cup0.jpg": {CUP: ("One.", "Two.")}, "knife0.jpg": {KNIFE: ("Three.", "Four.")}}
    assert "blade of the knife" in server.requests[-1]["messages"][0]["content"][1]["text"]


def test_only_the_key_meant_for_the_endpoint_is_sent(server, data, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("OPENAI_API_KEY", "for-another-service")
    monkeypatch.delenv("SEGWORLD_API_KEY", raising=False)
    command = "candidates", data, *server.options, "--count", 1, "--out", tmp_path / "out.json"
    server.replies = [401, GOOD, GOOD]
    assert run(*command) == 1
    assert "set SEGWORLD_API_KEY" in capsys.readouterr().err
    monkeypatch.setenv("SEGWORLD_API_KEY", "mine")
    assert run(*command) == 0
    assert [request["key"] for request in server.requests] == ["Bearer none", "Bearer mine", "Bearer mine"]


def test_an_empty_endpoint_never_reaches_the_client(data, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("openai.OpenAI", lambda **_: pytest.fail("a client was made"))
    assert run("contexts", data, "--vlm", "any", "--endpoint", "", "--out", tmp_path / "out.json") == 1
    assert "must be a URL" in capsys.readouterr().err


def test_a_local_model_sees_the_photo_and_writes_different_candidates(project, data, tmp_path, capsys):
    import torch
    from transformers import SmolVLMModel

    vlm, out = shutil.copytree(project / "base/backbone", tmp_path / "vlm"), tmp_path / "out.json"
    sizes = {"size": {"longest_edge": 32}, "max_image_size": {"longest_edge": 32}, "do_image_splitting": False}
    (vlm / "preprocessor_config.json").write_text(json.dumps(sizes | {"image_processor_type": "SmolVLMImageProcessor"}))
    (vlm / "processor_config.json").write_text('{"image_seq_len": 4, "processor_class": "SmolVLMProcessor"}')
    (vlm / "chat_template.jinja").write_text("<image>{{ messages[0].content[1].text }}")
    torch.manual_seed(0)
    with mock.patch.object(
        SmolVLMModel, "get_image_features", autospec=True, side_effect=SmolVLMModel.get_image_features
    ) as looking:
        assert run("candidates", data, "--vlm", vlm, "--device", "cpu", "--count", 2, "--out", out) == 0
    assert looking.call_count == 4
    first, second = read_intents(out)["cup0.jpg"][CUP]
    assert first != second and "A person in this scene" not in first
    assert run("contexts", data, "--vlm", project / "base/detector", "--out", tmp_path / "contexts.json") == 1
    assert "cannot load" in capsys.readouterr().err


def test_pick_keeps_the_most_natural_and_lists_what_to_rewrite(data, tmp_path, capsys):
    first, second, out = (tmp_path / f"{name}.json" for name in ("first", "second", "intents"))
    cup = [
        "I want to hold the mug and drink from it right now.",
        "I want a sip of what is in this picture now, please.",
    ]
    knife = {"knife | cut | blade | cut": ["Slice it."]}
    first.write_text(json.dumps({"cup0.jpg": {"cup | grip | handle | grip": [*cup, GOOD]}, "knife0.jpg": knife}))
    assert run("pick", data, first, "--out", out) == 1
    listed, summary = capsys.readouterr().out.splitlines()
    assert listed.startswith('knife0.jpg (knife blade): "Slice it." is not in the first person; must have 6 to 25')
    assert summary.startswith("1 of 2 records need a rewrite")
    assert read_intents(out) == {"cup0.jpg": {CUP: (GOOD,)}}

    second.write_text(json.dumps({"knife0.jpg": {"knife | cut | blade | cut": ["I want this loaf in even pieces."]}}))
    assert run("pick", data, first, second, "--out", out) == 0
    assert run("validate", out) == 0
    assert run("validate", first) == 1
    assert "2 of 4 intents pass" in capsys.readouterr().out
    assert run("pick", data, first, "--out", first) == 1
    assert len(read_intents(first)["cup0.jpg"][CUP]) == 3
