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
  patch_pixels: 56
  lora_rank: 16
contexts: contexts.json
requests: requests.yaml
collages: 2
crowds: 1
instructions: 6
phases:
- {{name: language, steps: 200, conversations: 1, learning_rate: 3e-3}}
- {{name: mask, steps: 180, regions: 1, learning_rate: 2e-3}}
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


def _tokenizer(special, template=None):
    words = f"{REQUESTS} scene: objects: relations: events:\nobject: action: part: affordance: a thing on a table"
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(special_tokens=special, initial_alphabet=alphabet, show_progress=False)
    tokenizer.train_from_iterator([words], trainer)
    if template:  # CLIP's text model reads the position of the highest token
        tokenizer.add_special_tokens([template])
        end = [(template, tokenizer.token_to_id(template))]
        tokenizer.post_processor = processors.TemplateProcessing(f"$A {template}", special_tokens=end)
    return transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token=special[0])


def write_base_models(folder):
    torch.manual_seed(0)
    tokenizer, name_tokenizer = _tokenizer(MARKERS), _tokenizer(["<pad>"], "<end>")
    text = LAYERS | {"hidden_size": 64, "vocab_size": len(tokenizer), "num_key_value_heads": 1}
    backbone = transformers.SmolVLMConfig(
        text_config=text | {"model_type": "llama"},
        vision_config=LAYERS | {"image_size": 32, "patch_size": 8},
        image_token_id=MARKERS.index("<image>"),
        pad_token_id=0,
    )
    hiera = {"hidden_size": 8, "blocks_per_stage": [1] * 4, "embed_dim_per_stage": [8, 16, 32, 64]}
    segmenter = transformers.Sam2Config(
        vision_config={
            "backbone_config": transformers.Sam2HieraDetConfig(**hiera, global_attention_blocks=[]),
            "backbone_channel_list": [64, 32, 16, 8],
            "fpn_hidden_size": 32,
        },
        prompt_encoder_config={"hidden_size": 32},
        mask_decoder_config={"hidden_size": 32, "mlp_dim": 32, "num_attention_heads": 2, "iou_head_hidden_dim": 32},
    )
    detector = transformers.OwlViTConfig(
        text_config=LAYERS | {"vocab_size": len(name_tokenizer)},
        vision_config=LAYERS | {"image_size": 16, "patch_size": 8},
        projection_dim=32,
    )
    detector_model = transformers.OwlViTForObjectDetection(detector)
    with torch.no_grad():  # every box is most of the frame, so that the head has something to learn from
        for head in detector_model.box_head, detector_model.class_head:
            for weight in head.parameters():
                weight.normal_(std=0.02)
        detector_model.box_head.dense2.bias[2:] = 4
    detector_model.save_pretrained(folder / "detector")
    name_tokenizer.save_pretrained(folder / "detector")
    language = transformers.SmolVLMForConditionalGeneration(backbone)
    for table in language.lm_head, language.get_input_embeddings():  # frozen, so they must start out decisive
        torch.nn.init.normal_(table.weight, std=0.3)
    language.save_pretrained(folder / "backbone")
    tokenizer.save_pretrained(folder / "backbone")
    transformers.Sam2Model(segmenter).save_pretrained(folder / "segmenter")
    patches = transformers.Dinov2Config(hidden_size=32, num_hidden_layers=2, num_attention_heads=2, image_size=56)
    transformers.Dinov2Model(patches).save_pretrained(folder / "patch_encoder")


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
    (folder / "contexts.json").write_text(json.dumps(write_dataset(folder / "data", range(3))))
    (folder / "requests.yaml").write_text(REQUESTS)
    (folder / "recipe.yaml").write_text(RECIPE.format(base=folder / "base"))
