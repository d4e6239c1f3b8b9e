"""`compact`'s design: a detector and a namer find the objects, and a head outlines the part in a window around one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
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
from ..mask.close_ups import close_ups_of, encode_close_ups
from ..mask.edges import snap
from ..mask.head import MaskHead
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
        self.segmenter = PromptedSegmenter(sam, architecture.segmenter_pixels)
        sizes = self.detector.embed_names.size, self.patches.size
        self.locator = Locator(*sizes, config.rules)
        self.head = MaskHead(sam, self.backbone.text_config.hidden_size, *sizes)
        self.specialists = Specialists(config, self.head, self.locator)
        embed_names = self.detector.to(self.device).eval().embed_names
        self.outliner = Outliner(self.head, self.specialists, self.segmenter, embed_names, config, self.autocast)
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

    def batched(self) -> list[nn.Module]:
        return [self.namer.tower] if self.recogniser else []

    def mask_decoders(self) -> list[nn.Module]:
        return [self.head, self.segmenter.decoder, *(specialist.head for specialist in self.specialists)]

    def turns(self, rgb: np.ndarray, earlier: int, unturned: Callable[[], View[FrameFeatures]]) -> int:
        if not self.recogniser:
            return earlier
        rules = self.config.rules

        def things() -> list[np.ndarray]:
            listing = unturned().listing
            assert listing
            boxes = listing.survey.boxes[listing.survey.proposals]
            return list(boxes[areas(boxes) < rules.max_host_share][:THINGS].numpy())

        return self.upright.turns(self.namer, rgb, things, earlier, rules.min_turn_margin)

    def encode(self, rgb: np.ndarray) -> FrameFeatures:
        device = self.segmenter.positions.device
        whole, around = encode_close_ups(rgb, self.patches, self.pyramid, device)
        zooms = self.config.architecture.close_ups
        return FrameFeatures(self.detector(to_tensor(rgb, device)), whole, around if zooms else lambda window: whole)

    def survey(self, view: View[FrameFeatures], earlier: View[FrameFeatures] | None) -> View[FrameFeatures]:
        if not (self.recogniser and self.matcher):
            return view
        known = earlier.listing.survey.identities if earlier and earlier.listing else None
        survey = Survey(self.recogniser.table, view.rgb, view.shape, view.features.detections, known)
        relabel = partial(self.matcher.relabel, view) if any(self.matcher.lessons) else None
        return replace(view, listing=Listing(survey, relabel))

    def complete(self, view: View[FrameFeatures], check_cancelled: Callable[[], None], objects: int) -> None:
        features, regions = view.features, view.listing.make(check_cancelled) if view.listing else ()
        if view.listing and objects:
            likely = [region.index for region in regions if region.object.confidence >= self.config.rules.min_reread]
            view.listing.survey.surroundings(likely, check_cancelled)
        things = [region.index for region in regions if region.listed and region.entry.parts][:objects]
        close_ups = close_ups_of(features, features.boxes[things], self.config.rules) if things else []
        steps = [(features.whole, "pyramid"), *[(features.whole, "patches")] * (not self.config.architecture.close_ups)]
        for close_up, encoding in *steps, *product(close_ups, ("patches", "pyramid")):
            check_cancelled()
            getattr(close_up, encoding)

    def sightings(self, features: FrameFeatures) -> tuple[str, ...]:
        names = self.config.trained_objects
        return sightings(features.detections, self.outliner.embed(names), names, self.config.rules)

    def answer(
        self,
        view: View[FrameFeatures],
        request: Request,
        threshold: float,
        depth: np.ndarray | None,
        check_cancelled: Callable[[], None],
    ) -> Result:
        finders = self.recogniser, self.matcher, self.specialists.locator_for(request) or self.locator
        return Answerer(self.config, *finders, self.outliner, view, threshold, depth, check_cancelled).answer(request)

    def warm_up(self, view: View[FrameFeatures], seg_state: Tensor) -> None:
        request, box = Request(Chain(), seg_state=seg_state), np.array([0.4, 0.4, 0.5, 0.5], np.float32)
        candidate = Candidate(Chain(), box, close_up=view.features.whole)
        for name, part in ("cup", "handle"), *(pair for each in self.specialists for pair in each.pairs[:1]):
            self.outliner(view, [replace(candidate, chain=Chain(name, part=part))], request)
        snap(self.segmenter, candidate, Instance((0, 0, 1, 1), np.ones((1, 1), bool), (0, 0), 1.0), self.config.rules)
        self.complete(view, lambda: None, 0)
        if self.recogniser and self.matcher:
            self.recogniser.embed("red cup")
            self.namer([self.namer.cut(view.rgb, box, 0)])
            self.matcher.warm_up(view)

    def train(self, mode: bool = True) -> "CompactNetwork":
        super().train(mode)
        self.detector.eval()  # it embeds names during training, and must do so as in serving
        return self
