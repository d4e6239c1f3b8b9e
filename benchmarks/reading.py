"""How the reader does on nouns and wordings that it never trained on: python benchmarks/reading.py [MODEL]"""

import sys
from pathlib import Path

import torch
import yaml

from segworld_core import SegWorld
from segworld_core.language.request import Request
from segworld_core.objects.catalogue import Catalogue
from segworld_core.training.recipe import SHIPPED_TEXT

HERE = Path(__file__).parent


def is_right(request: Request | None, expected: str, catalogue: Catalogue) -> bool:
    if request is None or expected == "-":
        return request is None and expected == "-"
    if expected.startswith("?"):
        serving = {option.entry for option in request.options if option.logit > 0}
        return not serving.isdisjoint(catalogue.matching(expected[2:]))
    read = " ".join([request.chain.object, *(qualifier.tag for qualifier in request.qualifiers)])
    return not request.options and read == expected


@torch.inference_mode()
def main() -> None:
    network = SegWorld.load(*sys.argv[1:], compile=False).network
    assert network.reader, "this model has no reader"
    held, catalogue = yaml.safe_load((HERE / "reading.yaml").read_text()), Catalogue(network.config.catalogue)
    trained = " ".join(
        file.read_text().lower() for file in (*SHIPPED_TEXT.iterdir(), HERE.parent / "train/requests.yaml")
    )
    groups = {
        group: "".join(held["frames"].replace("{}", noun) for noun in nouns if noun not in trained)
        for group, nouns in held["nouns"].items()
    }
    for group, text in (groups | held["wordings"]).items():
        lines = [line.split(" | ") for line in text.splitlines()]
        wrong = [words for words, asked in lines if not is_right(network.reader.read(words), asked, catalogue)]
        print(f"{group}: {len(lines) - len(wrong)} of {len(lines)}", *wrong, sep="\n    ")


if __name__ == "__main__":
    main()
