# The recipe of the shipped model. Its three modules train apart, so their phases may run side by side.
architecture:
  namer: google/siglip-base-patch16-224
  reader: sentence-transformers/all-mpnet-base-v2
  close_ups: true
  segmenter_pixels: 448
  patch_pixels: 448
  lora_rank: 8
  lora_alpha: 16
  lora_layers: 16
contexts: contexts.json
intents: intents.json
only_with_intents: true
requests: requests.yaml
collages: 160
crowds: 20
phases:
- {name: reader, steps: 1900, sentences: 64, learning_rate: 8e-4, weight_decay: 0.01}
- {name: language, steps: 300, conversations: 1, learning_rate: 6e-4, weight_decay: 0.01}
- {name: mask, steps: 2800, regions: 10, crowd_share: 0.1, room_share: 0.2, learning_rate: 8e-4}
