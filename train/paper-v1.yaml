# The paper's SegWorld v1: trained on instructions that name their target, and on no intents.
start_from: sa2va-7b  # LoRA of rank 64, alpha 128 and dropout 0.05 on every attention and MLP projection
contexts: intent2part/contexts.json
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
  self_context: 0.5
  self_context_ramp: 500  # the paper gives no figure
