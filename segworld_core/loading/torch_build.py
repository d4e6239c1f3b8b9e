"""Explains a build of torch that transformers cannot use. It must not import transformers at its top."""

from importlib import import_module

from ..errors import SegWorldError, first_line


def check_torch_build() -> None:
    import torch

    if torch.distributed.is_available():
        return
    try:
        for module in "transformers.modeling_utils", "peft":
            import_module(module)
    except Exception as error:  # it fails in a different way in each release
        raise SegWorldError(
            f"torch {torch.__version__} was built without torch.distributed, and transformers cannot use it "
            f"({first_line(error)}). On JetPack 6, replace NVIDIA's wheel with Jetson AI Lab's torch 2.8.0 or later "
            "for jp6/cu126, then install SegWorld again"
        ) from error
