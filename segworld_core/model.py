"""The public model: observe a frame once, then ground any number of intents in it."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from .chain import Chain, Context, clean_chain, clean_intent
from .config import DEFAULT_MODEL, ModelConfig, model_folder
from .designs import build_network
from .designs.ending import not_in_view, refuse
from .designs.network import Network
from .errors import InputError, Interrupted, SegWorldError
from .imaging.images import check_frame
from .imaging.pixels import to_tensor
from .imaging.turning import object_turned_back, result_turned_back
from .language.cache import Prefix
from .language.dialogue import continued
from .language.prompted import PromptedReasoner
from .language.reasoner import Reasoner
from .language.request import Request
from .loading.devices import pick_device, pick_dtype
from .loading.hub import model_files
from .objects.view import View
from .result import Refusal, Result, SceneObject
from .serving.memory import PUBLISHED, check_fit
from .serving.onnx import Steps
from .serving.optimize import optimize
from .serving.options import check_quantize
from .serving.pages import page_out
from .serving.prepare import prepare
from .serving.self_check import self_check
from .teaching.lessons import Lessons, clean_name
from .teaching.marks import Mark, checked, lesson_from
from .teaching.matcher import Matcher
from .teaching.mentions import read_with_lessons

ShouldStop = Callable[[], bool] | None
MAX_SIDE = 1920  # pixels; no tower or crop would gain from more


@dataclass(frozen=True, eq=False)
class Observation:
    """A frame as the model has seen it. It never changes, and any number may be kept."""

    context: Context
    shape: tuple[int, int]  # the frame's height and width
    turns: int  # the counter-clockwise quarter turns that make it upright
    view: View[Any] = field(repr=False)
    _list_objects: Callable[[], tuple[SceneObject, ...]] = field(repr=False)
    image: torch.Tensor | None = field(default=None, repr=False)  # the backbone's image tokens, once it has needed them
    prefix: Prefix | None = field(default=None, repr=False)  # for a backbone that writes the chain

    @cached_property
    def objects(self) -> tuple[SceneObject, ...]:
        """Those of this frame, surest first, whichever frame the context describes."""
        return tuple(object_turned_back(thing, self.turns, self.view.shape) for thing in self._list_objects())


class SegWorld:
    """Safe to share between threads, whose calls take turns."""

    def __init__(
        self, network: Network, quantize: str = "none", compiled: bool = False, exported: Steps | None = None
    ) -> None:
        self.speedups = optimize(network, quantize, compiled, exported or {})
        self.network, self.device, config = network, network.device, network.config
        self.threshold = config.threshold  # answers of lower confidence are refused
        examples = config if config.tuned else ModelConfig.read(model_folder(DEFAULT_MODEL))
        reasoner = Reasoner if config.tuned else PromptedReasoner
        self._reasoner = reasoner(network.conversation, examples.contexts, () if network.reader else examples.chains)
        self._lock = threading.Lock()
        self._caller: int | None = None  # the thread whose turn it is
        self._is_warm = False
        if compiled:
            self_check(self)

    @classmethod
    def load(
        cls,
        model: str | Path = DEFAULT_MODEL,
        device: str = "auto",
        base_models: str | Path | None = None,
        quantize: str = "none",
        compile: bool = True,
        lessons: str | Path | None = None,
    ) -> "SegWorld":
        """Load a preset or a trained folder. Base models come from the folder `base_models`, or else from their hub.

        `quantize` is none, int8 or int4. `compile` makes the first start later, and every answer sooner.
        `lessons` is the folder that keeps what `teach` learns; without one, lessons end with the process.
        """
        folder, processor, quantize = model_folder(model), pick_device(device), check_quantize(quantize)
        source, dtype = Path(base_models).expanduser() if base_models else None, pick_dtype(processor)
        config, kept = ModelConfig.read(folder), Lessons(Path(lessons).expanduser() if lessons else None)
        for name in config.architecture.base_models():
            if name not in PUBLISHED:
                model_files(name, source)  # its size is not known until it is here
        check_fit(model, processor, dtype, quantize, source)
        exported = compile and processor.type == "cpu" and bool(config.architecture.detector)
        network = build_network(config, processor, dtype, source, lazy=True, exported=exported)
        network.load(folder)
        steps = prepare(network, quantize, folder, source) if exported else {}
        loaded = cls(network, quantize, compile and processor.type == "cuda", steps)
        if lessons:
            with torch.inference_mode():
                loaded._matcher.use(kept)
        return loaded

    @torch.inference_mode()
    def warm_up(self) -> None:
        """Run every step once, so that the first real answer is as quick as the rest. A compiled model has done so."""
        if self._is_warm:
            return
        if self.network.exported:
            page_out(self.network.folders)
        observation = self.observe(np.zeros((480, 640, 3), np.uint8), Context())
        state = torch.zeros(self.network.backbone.text_config.hidden_size, dtype=self.network.dtype, device=self.device)
        with self._turn():
            self._image_tokens(observation)
            self._reasoner.warm_up()
            self.network.warm_up(observation.view, state)
        self._is_warm = True

    @property
    def reads_context(self) -> bool:
        """Whether the context can change an answer. A model with a reader answers from the list of objects alone."""
        return self.network.reader is None

    @torch.inference_mode()
    def observe(
        self,
        rgb: np.ndarray,
        context: Context | None = None,
        should_stop: ShouldStop = None,
        previous: Context | None = None,
        earlier: Observation | None = None,
        turns: int | None = None,
        restless: np.ndarray | None = None,
    ) -> Observation:
        """Find the objects of an H×W×3 uint8 frame, and describe it.

        Given an earlier `context` it writes no text, and leaves most of its work until a request needs it.
        `should_stop` is asked between model steps, and ends the call with `Interrupted`.
        `previous` is only a guess at the text, which is written sooner wherever the guess holds.
        `earlier` is the stream's last observation: objects keep their ids, and which way is up stays steady.
        `turns`, the counter-clockwise quarter turns that make the frame upright, is otherwise judged from the picture.
        `restless` is a mask of any resolution, of where the picture keeps changing. What lies there answers last.
        """
        check_frame(rgb)
        if restless is not None and (np.ndim(restless) != 2 or not np.size(restless)):
            raise InputError(f"restless must be a mask with rows and columns, not of shape {np.shape(restless)}")
        check_cancelled, network = _cancellation(should_stop), self.network
        with self._turn():
            check_cancelled()
            small = _bounded_copy(rgb)

            @cache
            def turned(turns: int) -> View[Any]:
                check_cancelled()
                pixels = np.ascontiguousarray(np.rot90(small, turns))
                view = View(pixels, np.rot90(rgb, turns).shape[:2], network.encode(pixels))
                return network.survey(view, earlier.view if earlier else None)

            if turns is None:
                turns = network.turns(small, earlier.turns if earlier else 0, partial(turned, 0))
            view = turned(turns := turns % 4)
            if restless is not None:
                view = replace(view, restless=np.rot90(restless, turns).astype(bool))
            observation = Observation(context or Context(), rgb.shape[:2], turns, view, partial(self._objects, view))
            if context is not None and not self.reads_context:
                return observation
            return self._describe(observation, context, previous, check_cancelled)

    @torch.inference_mode()
    def complete(self, observation: Observation, should_stop: ShouldStop = None, close_ups: int = 8) -> None:
        """Do now what `observe` left for later, so that requests are answered sooner. This changes no answer.

        That includes the `close_ups` of so many objects, surest first, which a request for one of their parts needs.
        Unless that is 0, it also reads each object's surroundings.
        """
        with self._turn():
            self.network.complete(observation.view, _cancellation(should_stop), close_ups)

    @torch.inference_mode()
    def describe(self, observation: Observation, should_stop: ShouldStop = None) -> Observation:
        """The same frame with a context of its own, in place of one that was given. The frame is not encoded again."""
        with self._turn():
            return self._describe(observation, None, observation.context, _cancellation(should_stop))

    @torch.inference_mode()
    def ground(
        self,
        observation: Observation,
        intent: str,
        on_level: Callable[[str, str], None] | None = None,
        should_stop: ShouldStop = None,
        follows: Result | None = None,
        depth: np.ndarray | None = None,
    ) -> Result:
        """Read an intent, and outline what serves it. `on_level` gets each level's name and text as it is decided.

        `follows` is the result that the words may reply to. `depth` is H×W metres, for "nearest" and "behind".
        """
        intent, check_cancelled = clean_intent(intent), _cancellation(should_stop)
        with self._turn():
            check_cancelled()
            if reader := self.network.reader:
                request = read_with_lessons(reader.read, intent, self._matcher.lessons)
                if request and follows and not request.chain.object:
                    request = continued(request, follows, [region.object for region in observation.view.regions])
            else:
                assert observation.prefix
                request = self._reasoner.reason(observation.prefix, intent, on_level, check_cancelled)
            check_cancelled()
            result = self._answer(observation, request, depth, check_cancelled)
            if reader and on_level and result.chain.object:  # a wish's object is known only once the image has spoken
                for level, text in result.chain.levels().items():
                    on_level(level, text)
        return result

    @torch.inference_mode()
    def ground_chain(self, observation: Observation, chain: Chain, object_id: int | None = None) -> Result:
        """Outline a part with no words to read. Its action defaults to "find", and its part to the action's usual one.

        Given `object_id`, only that object may answer, and the chain need not name it.
        """
        with self._turn():
            if not chain.object and object_id is not None:
                known = (region.object.name for region in observation.view.regions if region.object.id == object_id)
                chain = replace(chain, object=next(known, ""))
            chain = clean_chain(chain)
            if not chain.object and object_id is None:
                raise InputError("give the chain an object, or give an object_id")
            if not chain.object:
                return not_in_view(chain, observation.shape, cause=f"no object in view has the id {object_id}")
            among = None if object_id is None else frozenset({object_id})
            request = Request(chain, names_part=bool(chain.part), wants_one=True, among=among)
            if observation.prefix and not self.network.config.architecture.detector:
                request = self._reasoner.follow(observation.prefix, request)
            return self._answer(observation, request, None, lambda: None)

    @torch.inference_mode()
    def teach(
        self,
        name: str,
        rgb: np.ndarray,
        box: Mark | None = None,
        pixel: Mark | None = None,
        mask: np.ndarray | None = None,
        parts: Mapping[str, Mark] | None = None,
        purpose: str = "",
        turns: int | None = None,
    ) -> None:
        """Learn an object from one view, or add a view to its lesson. Mark it by one of `box`, `pixel` and `mask`.

        `parts` gives a box or a mask for each part's name. `purpose` is a phrase that also asks for the object.
        """
        check_frame(rgb)
        name, matcher, marks = clean_name(name), self._matcher, [m for m in (box, pixel, mask) if m is not None]
        if len(marks) != 1:
            raise InputError("mark the object with exactly one of box, pixel and mask")
        mark = checked(marks[0], rgb.shape[:2])
        marked_parts = {part: checked(own, rgb.shape[:2]) for part, own in (parts or {}).items()}
        seen = self.observe(rgb, Context(), turns=turns)
        with self._turn():
            matcher.lessons.put(lesson_from(matcher, seen.view, seen.turns, name, mark, marked_parts, purpose))
            matcher.use(matcher.lessons)

    @torch.inference_mode()
    def forget(self, name: str) -> None:
        with self._turn():
            self._matcher.lessons.remove(name)
            self._matcher.use(self._matcher.lessons)

    @property
    def _matcher(self) -> Matcher:
        if not self.network.matcher:
            raise SegWorldError("this model cannot be taught: lessons need one with a namer, such as compact")
        return self.network.matcher

    def _describe(
        self,
        observation: Observation,
        given: Context | None,
        guess: Context | None,
        check_cancelled: Callable[[], None],
    ) -> Observation:
        self.network.complete(observation.view, check_cancelled, 0)
        check_cancelled()
        image, sightings = self._image_tokens(observation), self.network.sightings_in(observation.view)
        context, prefix = self._reasoner.describe(image, sightings, given, guess, check_cancelled)
        return replace(observation, context=context, image=image, prefix=prefix)

    @torch.inference_mode()
    def _objects(self, view: View[Any]) -> tuple[SceneObject, ...]:
        """Given a context, `observe` may have left crops unread."""
        is_made = not view.listing or view.listing.made is not None
        with nullcontext() if is_made or self._caller == threading.get_ident() else self._turn():
            return view.objects

    def _image_tokens(self, observation: Observation) -> torch.Tensor:
        if observation.image is not None:
            return observation.image
        return self.network.backbone.encode_image(to_tensor(observation.view.rgb, self.device))

    def _answer(
        self,
        observation: Observation,
        request: Request | None,
        depth: np.ndarray | None,
        check_cancelled: Callable[[], None],
    ) -> Result:
        view, turns = observation.view, observation.turns
        if depth is not None and np.shape(depth) != observation.shape:
            raise InputError(
                f"depth must have the frame's height and width, {observation.shape}, not {np.shape(depth)}"
            )
        if request is None:
            result = refuse(Chain(), view.shape, Refusal.NOT_A_REQUEST, Refusal.NOT_A_REQUEST.value)
        elif not request.chain.object and not self.reads_context:
            reason = "the words answer a question, but follow no earlier request"
            result, request = refuse(Chain(), view.shape, Refusal.NOT_A_REQUEST, reason), None
        else:
            upright_depth = None if depth is None else np.rot90(depth, turns)
            result = self.network.answer(view, request, self.threshold, upright_depth, check_cancelled)
        result = replace(result, calibrated=self.network.config.calibrated, request=request)
        return result_turned_back(result, turns, view.shape)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        if self._caller == threading.get_ident():
            raise SegWorldError("a callback called the model that was calling it; call it after that call returns")
        with self._lock:
            self._caller = threading.get_ident()
            try:
                yield
            finally:
                self._caller = None


def _bounded_copy(rgb: np.ndarray) -> np.ndarray:
    scale = MAX_SIDE / max(rgb.shape)
    size = [max(1, round(side * scale)) for side in rgb.shape[1::-1]]
    return cv2.resize(rgb, size, interpolation=cv2.INTER_AREA) if scale < 1 else rgb.copy()


def _cancellation(should_stop: ShouldStop) -> Callable[[], None]:
    def check() -> None:
        if should_stop and should_stop():
            raise Interrupted

    return check
