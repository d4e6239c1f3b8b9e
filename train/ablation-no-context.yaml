# ablation-context.yaml without Stage 0: the same scenes and instructions, but the intent follows the image.
architecture: {context_levels: []}
contexts: contexts.json
intents: intents.json
only_with_intents: true
requests: requests.yaml
collages: 200
crowds: 40
phases:
- {name: language, steps: 170, conversations: 1, learning_rate: 6e-4, weight_decay: 0.01}
- {name: mask, steps: 2600, regions: 8, learning_rate: 8e-4}
- {name: crowds, steps: 500, regions: 8, crowd_share: 0.5, learning_rate: 2.5e-4}
