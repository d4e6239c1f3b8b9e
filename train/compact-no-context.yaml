# compact.yaml without Stage 0: the same scenes and instructions, but the intent follows the image directly.
architecture: {context_levels: []}
contexts: contexts.json
intents: intents.json
requests: requests.yaml
collages: 200
instructions: 10
phases:
- {name: language, steps: 1300, conversations: 1, learning_rate: 5e-4, weight_decay: 0.01}
- {name: mask, steps: 2600, regions: 8, learning_rate: 8e-4}
- {name: joint, steps: 150, conversations: 1, regions: 4, learning_rate: 5e-5}
