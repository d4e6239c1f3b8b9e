"""Random base models small enough to run the real training and serving code in seconds, and data to train them on."""

import json

import cv2
import numpy as np
import torch
import transformers
from PIL import Image
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers

MARKERS = ["<|im_start|>", "<end_of_utterance>", "<fake_token_around_image>", "<global-img>", "<image>"]
LAYERS = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
THINGS = {  # object: colour, action, part, a wish
    "cup": ((220, 40, 40), "grip", "handle", "I am thirsty"),
    "knife": ((40, 60, 220), "cut", "blade", "This bread is whole"),
}
RECIPE = """
architecture:
  backbone: {base}/backbone
  segmenter: {base}/segmenter
  patch_encoder: {base}/patch_encoder
  detector: {base}/detector
  segmenter_pixels: 64
  patch_pixels: 168
  lora_rank: 16
contexts: contexts.json
requests: requests.yaml
collages: 2
crowds: 1
instructions: 6
phases:
- {{name: language, steps: 180, conversations: 1, learning_rate: 2e-3}}
- {{name: mask, steps: 60, regions: 2, learning_rate: 2e-3}}
- {{name: joint, steps: 4, conversations: 1, regions: 2, crowd_share: 0.5, learning_rate: 1e-4}}
"""
REQUESTS = """
commands: |
  Where is the {part} of the {object}?
needs:
- serves: [cup | grip | handle | grip]
  say: [I am thirsty]
- serves: [knife | cut | blade | cut]
  say: [This bread is whole]
- serves: []
  say: [Good morning]
"""
# The shipped design: objects are listed, and a reader writes the chain.
READER_RECIPE = """
architecture:
  backbone: {base}/backbone
  segmenter: {base}/segmenter
  patch_encoder: {base}/patch_encoder
  detector: {base}/detector
  namer: {base}/namer
  reader: {base}/reader
  close_ups: true
  segmenter_pixels: 64
  patch_pixels: 168
contexts: contexts.json
requests: requests.yaml
text: text
phases:
- {{name: reader, steps: 120, sentences: 16, learning_rate: 5e-3}}
- {{name: language, steps: 4, conversations: 1, learning_rate: 2e-3}}
- {{name: mask, steps: 30, regions: 2, room_share: 0.5, learning_rate: 2e-3}}
"""
CATALOGUE = """
- {names: [cup], parts: {grasp: handle}}
- {names: [knife], role: sharp, parts: {grasp: handle, cut: blade}}
"""
SENTENCES = """
orders:
- {action: grasp, say: ["Fetch the {name}"]}
- {action: none, say: ["Leave the {name} alone"]}
marked:
- grasp | * | Fetch the [left](left) [cup](object)
- find | * | the [left](left) one
"""
# Each word is one token, as in a real vocabulary. Spelt out letter by letter, they take far longer to learn.
WORDS = """
Detected: cup, knife, pot open lid Is the soup hot I am thirsty This bread is whole Good morning
Describe the scene.
User: several photos side by side a thing on a table nothing
scene:
objects:
relations:
events:
object:
action:
part:
affordance:
"""


def word_tokenizer(special, template=None, words=""):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(special_tokens=special, initial_alphabet=alphabet, show_progress=False)
    tokenizer.train_from_iterator([f"{REQUESTS} {WORDS}{words}"], trainer)
    if template:  # CLIP's text model reads the position of the highest token
        tokenizer.add_special_tokens([template])
        end = [(template, tokenizer.token_to_id(template))]
        tokenizer.post_processor = processors.TemplateProcessing(f"$A {template}", special_tokens=end)
    return transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token=special[0])


def _backbone():
    tokenizer = word_tokenizer(MARKERS)
    lively = {"initializer_range": 0.1}  # the default suits wide layers, and leaves narrow ones all but silent
    wider = {"hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 4, "num_key_value_heads": 2}
    config = transformers.SmolVLMConfig(
        text_config=LAYERS | wider | lively | {"model_type": "llama", "vocab_size": len(tokenizer)},
        vision_config=LAYERS | lively | {"image_size": 32, "patch_size": 8},
        image_token_id=MARKERS.index("<image>"),
        pad_token_id=0,
        **lively,
    )
    model = transformers.SmolVLMForConditionalGeneration(config)
    for table in model.lm_head, model.get_input_embeddings():  # frozen, so they must start out decisive
        table.weight.normal_(std=0.3)
    return model, tokenizer


def _segmenter():
    hiera = {"hidden_size": 8, "blocks_per_stage": [1] * 4, "embed_dim_per_stage": [8, 16, 32, 64]}
    config = transformers.Sam2Config(
        vision_config={
            "backbone_config": transformers.Sam2HieraDetConfig(**hiera, global_attention_blocks=[]),
            "backbone_channel_list": [64, 32, 16, 8],
            "fpn_hidden_size": 32,
        },
        prompt_encoder_config={"hidden_size": 32},
        mask_decoder_config={"hidden_size": 32, "mlp_dim": 32, "num_attention_heads": 2, "iou_head_hidden_dim": 32},
    )
    model = transformers.Sam2Model(config)
    for reading in model.mask_decoder.output_hypernetworks_mlps[1:]:  # or a good outline would be snapped to noise
        reading.proj_out.weight.zero_()
    return (model,)


def _detector():
    """Its four boxes are the frame, two halves and a quarter. It is surest of the first, which holds any disc."""
    tokenizer = word_tokenizer(["<pad>"], "<end>")
    config = transformers.OwlViTConfig(
        text_config=LAYERS | {"vocab_size": len(tokenizer)},
        vision_config=LAYERS | {"image_size": 16, "patch_size": 8},
        projection_dim=32,
    )
    model = transformers.OwlViTForObjectDetection(config)
    for weight in *model.box_head.parameters(), *model.class_head.parameters():
        weight.normal_(std=0.02)
    model.box_head.dense2.bias[2:] = 4
    model.owlvit.vision_model.embeddings.position_embedding.weight.normal_(std=10)
    places = model.image_embedder(torch.zeros(1, 3, 16, 16))[0].flatten(0, 2)
    model.class_head.logit_shift.weight[0] = places.pinverse() @ torch.tensor([1.0, -1, -1, -1])
    return model, tokenizer


def _patch_encoder():
    config = transformers.Dinov2Config(hidden_size=32, num_hidden_layers=2, num_attention_heads=2, image_size=56)
    model = transformers.Dinov2Model(config)
    model.embeddings.position_embeddings.normal_(std=0.3)  # or layer norm makes the grey's noise as loud as a disc
    return (model,)


def _namer():
    tokenizer = word_tokenizer(["<pad>"])
    config = transformers.SiglipConfig(
        text_config=LAYERS | {"vocab_size": len(tokenizer), "max_position_embeddings": 24},
        vision_config=LAYERS | {"image_size": 16, "patch_size": 8},
    )
    return transformers.SiglipModel(config), tokenizer


def _reader():
    tokenizer = word_tokenizer(["<pad>"], words="Fetch the left one. Leave the cup alone")
    tokenizer.backend_tokenizer.post_processor = processors.ByteLevel(trim_offsets=True)
    tokenizer.model_max_length = 128
    config = transformers.BertConfig(**LAYERS, vocab_size=len(tokenizer), initializer_range=0.1)
    return transformers.BertModel(config), tokenizer


@torch.no_grad()
def write_base_models(folder):
    torch.manual_seed(0)
    for make in _backbone, _segmenter, _detector, _patch_encoder, _namer, _reader:
        for part in make():
            part.save_pretrained(folder / make.__name__.lstrip("_"))


def photo(name, seed):
    """A coloured disc on grey, and its mask."""
    rng = np.random.default_rng(seed)
    mask = cv2.circle(np.zeros((72, 96), np.uint8), rng.integers((35, 28), (61, 44)).tolist(), 22, 1, -1)
    return np.where(mask[..., None], THINGS[name][0], rng.integers(110, 140, (72, 96, 3))).astype(np.uint8), mask


def write_dataset(folder, seeds):
    """InstructPart's layout. Returns each photo's context."""
    for kind in "images", "masks":
        (folder / kind).mkdir(parents=True)
    entries, contexts = [], {}
    for name, (_, action, part, wish) in THINGS.items():
        for seed in seeds:
            rgb, mask = photo(name, seed)
            Image.fromarray(rgb).save(folder / f"images/{name}{seed}-{name}-{part}.jpg")
            Image.fromarray(mask).save(folder / f"masks/{name}{seed}-{name}-{part}.png")
            record = {"object": name, "part": part, "action": action, "affordance": action, "instruction": [wish]}
            entries.append({"image_path": f"{name}{seed}.jpg", "part_list": [record]})
            contexts[f"{name}{seed}.jpg"] = {"scene": "a thing on a table", "objects": [name]}
    (folder / "data_train.json").write_text(json.dumps(entries))
    return contexts


def write_project(folder):
    """All that `segworld train folder/recipe.yaml --data folder/data` needs."""
    write_base_models(folder / "base")
    (folder / "contexts.json").write_text(json.dumps(write_dataset(folder / "data", range(8))))
    (folder / "requests.yaml").write_text(REQUESTS)
    (folder / "recipe.yaml").write_text(RECIPE.format(base=folder / "base"))
    (folder / "reader.yaml").write_text(READER_RECIPE.format(base=folder / "base"))
    (folder / "text").mkdir()
    (folder / "text/catalogue.yaml").write_text(CATALOGUE)
    (folder / "text/sentences.yaml").write_text(SENTENCES)
