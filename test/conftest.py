import os
from pathlib import Path

import pytest
from hypothesis import settings

# The tiny models gain nothing from threads, and on one their rounding does not depend on the machine's cores.
os.environ["OMP_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def coffee_file():
    return next((Path(__file__).parent / "data").glob("coffee.*g"))


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """Tiny random base models, a dataset and a recipe."""
    import tiny

    folder = tmp_path_factory.mktemp("project")
    tiny.write_project(folder)
    return folder


@pytest.fixture(scope="session")
def trained(project):
    """The folder of a tiny model, trained by the real command."""
    from segworld_core.cli import main

    out = project / "model"
    assert main(["train", str(project / "recipe.yaml"), "--data", str(project / "data"), "--out", str(out)]) == 0
    return out


@pytest.fixture(scope="session")
def trained_reader(project):
    """The folder of a tiny model of the shipped design. Its namer is random, so its names are too."""
    from segworld_core.cli import main

    out, data = project / "reader", str(project / "data")
    assert main(["train", str(project / "reader.yaml"), "--data", data, "--rooms", data, "--out", str(out)]) == 0
    return out


@pytest.fixture(scope="session")
def load_network(trained):
    """Loads the tiny model in float32, where different paths through it can be compared closely."""
    import torch

    from segworld_core.config import ModelConfig
    from segworld_core.designs import build_network

    def load():
        network = build_network(ModelConfig.read(trained), torch.device("cpu"), torch.float32)
        network.load(trained)
        return network

    return load


@pytest.fixture(scope="session")
def sa2va_bases(tmp_path_factory):
    """Tiny random checkpoints under the published names, for `base_models`."""
    import tiny_sa2va

    folder = tmp_path_factory.mktemp("sa2va")
    tiny_sa2va.write_preset_bases(folder)
    return folder
