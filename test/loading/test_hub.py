"""The Hugging Face cache on a robot with no network."""

import pytest
from huggingface_hub import constants

from segworld_core import SegWorldError
from segworld_core.loading.hub import find, model_files

NAME, COMMIT = "someone/backbone", "a" * 40


@pytest.fixture
def snapshot(tmp_path, monkeypatch):
    """What is left of a download that was cut short after the first of two shards."""
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    repository = tmp_path / "models--someone--backbone"
    folder = repository / "snapshots" / COMMIT
    folder.mkdir(parents=True)
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(COMMIT)
    (folder / "config.json").touch()
    (folder / "model-00001-of-00002.safetensors").touch()
    return folder


def test_a_cached_model_counts_only_when_it_is_whole(snapshot):
    assert find(NAME) is None
    with pytest.raises(SegWorldError, match=f"hf download {NAME}"):
        model_files(NAME)
    (snapshot / "model-00002-of-00002.safetensors").touch()
    assert model_files(NAME) == snapshot


def test_a_misspelt_folder_is_named(snapshot):
    with pytest.raises(SegWorldError, match="models/my/backbone is neither a folder nor"):
        model_files("models/my/backbone")
