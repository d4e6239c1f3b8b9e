# Table 2: v2 without the proactive context.
start_from: sa2va-7b  # LoRA of rank 64, alpha 128 and dropout 0.05 on every attention and MLP projection
architecture: {context_levels: []}
intents: intent2part/intents.json
intent_share: 0.2
sampling: records
batch: 16
checkpoint_seconds: 600
phases:
- name: joint
  steps: 2250
  conversations: 1
  learning_rate: 2e-5
  decoder_rate: 1
  weight_decay: 0.05
