"""Base models on a robot with no network, a partial copy, or a mirror."""

import json
import shlex

import numpy as np
import pytest
from huggingface_hub import constants, snapshot_download
from safetensors.numpy import save_file

from segworld_core import SegWorldError
from segworld_core.cli import main
from segworld_core.config import DEFAULT_MODEL, ModelConfig, model_folder
from segworld_core.loading import hub
from segworld_core.loading.hub import find, model_files
from segworld_core.speech import DEFAULT_MODEL as WHISPER
from segworld_core.speech import Transcriber

NAME, MAIN, MEASURED = "someone/backbone", "a" * 40, "b" * 40
SHARDS = [f"model-0000{n}-of-00002.safetensors" for n in (1, 2)]


def write_model(folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text('{"text_config": {}}')
    (folder / "tokenizer_config.json").write_text("{}")
    (folder / "vocab.json").write_text(json.dumps({f"a{n}": n for n in range(2256)}))
    (folder / "merges.txt").write_text("".join(f"a {n}\n" for n in range(2000)))
    for shard in SHARDS:
        save_file({"weight": np.ones(99)}, folder / shard)
    return folder


@pytest.fixture
def snapshots(tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    repository = tmp_path / "models--someone--backbone"
    (repository / "refs").mkdir(parents=True)
    (repository / "refs/main").write_text(MAIN)
    return repository / "snapshots"


@pytest.fixture
def served(snapshots, monkeypatch):
    """The revisions that a stand-in for the hub serves."""
    revisions = {MAIN, MEASURED}

    def download(name, revision, local_files_only=False, **options):
        if local_files_only:
            return snapshot_download(name, revision=revision, local_files_only=True, **options)
        revisions.remove(revision or MAIN)
        return write_model(snapshots / (revision or MAIN))

    monkeypatch.setitem(hub.REVISIONS, NAME, MEASURED)
    monkeypatch.setattr(hub, "snapshot_download", download)
    monkeypatch.setattr(hub, "model_info", lambda name, revision, timeout: list(revisions).index(revision))
    return revisions


def test_a_cached_model_counts_only_when_it_is_whole(snapshots):
    (write_model(snapshots / MAIN) / SHARDS[1]).unlink()
    assert find(NAME) is None
    with pytest.raises(SegWorldError, match=f"hf download {NAME}"):
        model_files(NAME)
    assert write_model(snapshots / MAIN) == model_files(NAME)


def test_a_mirror_s_endless_timeout_is_cut_to_one_that_a_socket_can_wait(served, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT", 1_500_000_000)
    model_files(NAME)
    assert 60 < constants.HF_HUB_ETAG_TIMEOUT < 2**31 / 1000


def test_a_misspelt_folder_is_named(snapshots):
    with pytest.raises(SegWorldError, match="models/my/backbone is neither a folder nor"):
        model_files("models/my/backbone")


@pytest.mark.parametrize(
    "lost", [["vocab.json", "merges.txt"], ["merges.txt"], ["tokenizer_config.json"], ["config.json"]]
)
def test_missing_files_are_named(tmp_path, lost):
    folder = write_model(tmp_path / "backbone")
    for name in lost:
        (folder / name).unlink()
    for source in (NAME, tmp_path), (str(folder), None):
        with pytest.raises(SegWorldError, match=f"lacks .*{' and '.join(lost)}"):
            model_files(*source)


@pytest.mark.parametrize("name", ["config.json", "vocab.json", "merges.txt", SHARDS[1]])
def test_a_file_that_was_cut_short_is_named(tmp_path, name):
    file = write_model(tmp_path / NAME) / name
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    with pytest.raises(SegWorldError, match=f"cannot read {name} in .* --local-dir {file.parent} --force-download"):
        model_files(NAME, tmp_path)


def test_the_doctor_names_missing_tokenizer_files_and_a_missing_whisper(tmp_path, capsys):
    for name in ModelConfig.read(model_folder(DEFAULT_MODEL)).architecture.base_models():
        write_model(tmp_path / name)
    (tmp_path / "google/owlvit-base-patch32/merges.txt").unlink()
    assert main(["doctor", "--base-models", str(tmp_path), "--device", "cpu"]) == 1
    output = capsys.readouterr().out
    assert "weights: google/owlvit-base-patch32 lacks" in output and "merges.txt" in output
    assert f"hf download {WHISPER}" in output


def test_speech_offline_says_what_to_download(snapshots):
    with pytest.raises(SegWorldError, match=f"hf download {WHISPER}"):
        Transcriber.load()


@pytest.mark.parametrize("error", [Exception("peer closed connection\nmore"), OSError(28, "No space left on device")])
def test_a_dropped_download_is_one_line(snapshots, monkeypatch, error):
    def download(*_, local_files_only=False, **__):
        raise hub.LocalEntryNotFoundError("") if local_files_only else error

    monkeypatch.setattr(hub, "snapshot_download", download)
    with pytest.raises(SegWorldError, match=r"^[^\n]*(peer closed|No space)[^\n]*hf download[^\n]*$"):
        model_files(NAME)


@pytest.mark.parametrize("has_main", [False, True])
def test_the_measured_revision_is_downloaded_once(snapshots, served, caplog, has_main):
    if has_main:
        write_model(snapshots / MAIN)
    assert model_files(NAME) == model_files(NAME) == find(NAME) == snapshots / MEASURED
    assert served == {MAIN} and not caplog.text


def test_where_the_measured_revision_is_not_served_the_main_branch_is_used_with_a_warning(snapshots, served, caplog):
    served.remove(MEASURED)
    assert model_files(NAME) == model_files(NAME) == snapshots / MAIN
    assert caplog.text.count("answers may differ") == 2


def test_every_base_model_of_the_default_is_pinned():
    assert {*ModelConfig.read(model_folder(DEFAULT_MODEL)).architecture.base_models(), WHISPER} <= set(hub.REVISIONS)


def test_the_advised_command_keeps_a_folder_with_a_space_whole(tmp_path):
    command = hub.absence(NAME, tmp_path / "My Models").partition("run: ")[2]
    assert shlex.split(command)[-2:] == ["--local-dir", str(tmp_path / "My Models" / NAME)]
