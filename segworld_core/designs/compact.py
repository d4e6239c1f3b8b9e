"""`compact`'s design: a detector and a namer find the objects, and a head outlines the part in a window around one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from transformers import (
    AutoModel,
    AutoTokenizer,
    Dinov2Model,
    OwlViTForObjectDetection,
    PreTrainedTokenizerFast,
    SiglipModel,
)

from ..chain import Chain
from ..imaging.boxes import areas
from ..imaging.features import FrameFeatures
from ..imaging.pixels import to_tensor
from ..language.reader import Reader
from ..language.request import Request
from ..loading.pretrained import pretrained
from ..mask.edges import snap
from ..mask.head import CloseLook, MaskHead
from ..mask.outliner import Outliner
from ..mask.patches import PatchEncoder
from ..mask.prompted import PromptedSegmenter
from ..mask.pyramid import PyramidEncoder, load_segmenter
from ..mask.specialists import Specialists
from ..objects.candidate import Candidate
from ..objects.catalogue import Catalogue
from ..objects.detector import Detector, OwlDetector
from ..objects.listing import Listing
from ..objects.locator import Locator, sightings
from ..objects.namer import Namer
from ..objects.names import NameTable
from ..objects.recogniser import Recogniser
from ..objects.survey import Survey
from ..objects.upright import THINGS, UprightProbe
from ..objects.view import View
from ..result import Instance, Result
from ..teaching.matcher import Matcher
from .answer import Answerer
from .network import Network


class CompactNetwork(Network[FrameFeatures]):
    features_type = FrameFeatures

    def _add_modules(self, folders: Sequence[Path]) -> None:
        _, segmenter, patch_encoder, detector, *others = folders
        config, architecture, sam = self.config, self.config.architecture, load_segmenter(segmenter, self.image_dtype)
        owl = pretrained(OwlViTForObjectDetection, detector, self.image_dtype)
        self.detector: Detector = OwlDetector(owl, AutoTokenizer.from_pretrained(detector)).requires_grad_(False)
        dino = pretrained(Dinov2Model, patch_encoder, self.image_dtype)
        self.patches = PatchEncoder(dino, architecture.patch_pixels).requires_grad_(False)
        self.pyramid = PyramidEncoder(sam, architecture.segmenter_pixels)
        self._patch_pixels = min(architecture.patch_pixels, config.rules.max_patch_pixels)
        self._segmenter_pixels = min(architecture.segmenter_pixels, config.rules.max_segmenter_pixels)
        self.segmenter = PromptedSegmenter(sam, self._segmenter_pixels)
        sizes = self.detector.embed_names.size, self.patches.size
        self.locator = Locator(*sizes, config.rules)
        self.head = MaskHead(sam, self.backbone.text_config.hidden_size, *sizes)
        self.specialists = Specialists(config, self.head, self.locator)
        embed_names = self.detector.to(self.device).eval().embed_names
        self.outliner = Outliner(
            self.head, self.specialists, self.segmenter, embed_names, self._encode_crop, config, self.autocast
        )
        self.recogniser = self._add_namer_and_reader(*others) if others else None
        if not self.recogniser:  # such a model's folder holds no embeddings
            self.outliner.embed_trained_names()

    def _add_namer_and_reader(self, namer: Path, reader: Path) -> Recogniser:
        siglip = pretrained(SiglipModel, namer, self.image_dtype)
        # Its own tokenizer class needs SentencePiece, though the same tokens are in tokenizer.json.
        self.namer = Namer(siglip, PreTrainedTokenizerFast.from_pretrained(namer)).requires_grad_(False)
        self.upright = UprightProbe(self.namer.embed_names.size)
        self.reader = Reader(
            pretrained(AutoModel, reader, self.dtype), AutoTokenizer.from_pretrained(reader), self.config
        )
        name = str(self.config.architecture.namer)
        self.matcher = Matcher(self.namer, name, self.patches, self.segmenter, self.config.rules)
        return Recogniser(NameTable(self.detector, self.namer, Catalogue(self.config.catalogue), self.config.rules))

    def embeddings(self) -> dict[str, Tensor]:
        if not (self.recogniser and self.reader):
            return {}
        table = self.recogniser.table
        trained = {"vocabulary": self.outliner.vocabulary, "parts": self.outliner.parts}
        return {"detector": table.for_detector, "namer": table.for_namer, "reader": self.reader.embeddings} | trained

    @torch.no_grad()
    def embed_names(self) -> None:
        if self.recogniser and self.reader:
            self.recogniser.table.embed()
            self.outliner.embed_trained_names()
            self.reader.embed_phrases()

    def towers(self) -> list[nn.Module]:
        towers = [self.detector.tower, self.patches.tower, self.pyramid.tower]
        return [*towers, self.namer.tower] if self.recogniser else towers

    def quantisable(self) -> list[nn.Module]:
        towers = [*self.towers(), *filter(None, [self.backbone.sight])]
        return [*towers, self.namer.embed_names.tower] if self.recogniser else towers

    def mask_decoders(self) -> list[nn.Module]:
        return [self.head, self.segmenter.decoder, *(specialist.head for specialist in self.specialists)]

    def turns(self, rgb: np.ndarray, earlier: int) -> int:
        if not self.recogniser:
            return earlier
        table, rules = self.recogniser.table, self.config.rules

        def things() -> list[np.ndarray]:
            survey = Survey(table, rgb, rgb.shape[:2], self.detector(to_tensor(rgb, self.segmenter.positions.device)))
            boxes = survey.boxes[survey.proposals]
            return list(boxes[areas(boxes) < rules.max_host_share][:THINGS].numpy())

        return self.upright.turns(self.namer, rgb, things, earlier, rules.min_turn_margin)

    def encode(self, rgb: np.ndarray) -> FrameFeatures:
        return self._encode(rgb, self._patch_pixels, self._segmenter_pixels)

    def encode_for_training(self, rgb: np.ndarray) -> FrameFeatures:
        return self._encode(rgb, self.patches.pixels, self.pyramid.pixels)

    def _encode(self, rgb: np.ndarray, patch_pixels: int, segmenter_pixels: int) -> FrameFeatures:
        frame = partial(to_tensor, rgb, self.segmenter.positions.device)
        return FrameFeatures(
            self.detector(frame()),
            lambda: self.patches(frame(), patch_pixels),
            lambda: self.pyramid(frame(), segmenter_pixels),
        )

    def _encode_crop(self, rgb: np.ndarray) -> CloseLook:
        crop = to_tensor(rgb, self.segmenter.positions.device)
        return self.patches(crop, self.patches.pixels // 2), self.pyramid(crop, self.pyramid.pixels // 2)

    def survey(self, view: View[FrameFeatures], earlier: View[FrameFeatures] | None) -> View[FrameFeatures]:
        if not (self.recogniser and self.matcher):
            return view
        survey = Survey(self.recogniser.table, view.rgb, view.shape, view.features.detections)
        relabel = partial(self.matcher.relabel, view) if any(self.matcher.lessons) else None
        known = earlier.listing.make() if earlier and earlier.listing else None
        return replace(view, listing=Listing(survey, relabel, known))

    def complete(self, view: View[FrameFeatures], check_cancelled: Callable[[], None]) -> None:
        for encoding in "patches", "pyramid":
            check_cancelled()
            getattr(view.features, encoding)
        if view.listing:
            view.listing.make(check_cancelled)

    def sightings(self, features: FrameFeatures) -> tuple[str, ...]:
        names = self.config.trained_objects
        return sightings(features.detections, self.outliner.embed(names), names, self.config.rules)

    def answer(self, view: View[FrameFeatures], request: Request, threshold: float, depth: np.ndarray | None) -> Result:
        finders = self.recogniser, self.matcher, self.specialists.locator_for(request) or self.locator
        return Answerer(self.config, *finders, self.outliner, view, threshold, depth).answer(request)

    def warm_up(self, view: View[FrameFeatures], seg_state: Tensor) -> None:
        request, rules = Request(Chain("cup", part="handle"), seg_state=seg_state), self.config.rules
        candidate = Candidate(request.chain, np.array([0.4, 0.4, 0.5, 0.5], np.float32))  # small: looked at closely
        for count in range(1, rules.max_candidates + 1) if self.device.type == "cuda" else [1]:
            for name, part in ("cup", "handle"), *(pair for each in self.specialists for pair in each.pairs[:1]):
                self.outliner(view, [replace(candidate, chain=Chain(name, part=part))] * count, request)
        self.complete(view, lambda: None)
        snap(self.segmenter, view.features.pyramid, Instance((0, 0, 1, 1), np.ones((1, 1), bool), (0, 0), 1.0), rules)
        if self.recogniser and self.matcher:
            self.recogniser.embed("red cup")
            self.matcher.warm_up(view)

    def train(self, mode: bool = True) -> "CompactNetwork":
        super().train(mode)
        self.detector.eval()  # it embeds names during training, and must do so as in serving
        return self
