# Teaches compact your own parts. The shared requests rehearse the intents that it already knows.
start_from: compact
requests: requests.yaml
collages: 20
phases:
# Your photos may have no contexts, so most conversations go on from what the model says of them, as in serving.
- {name: language, steps: 100, conversations: 1, learning_rate: 2e-4, weight_decay: 0.01, self_context: 0.8}
- {name: mask, steps: 150, regions: 4, learning_rate: 3e-4}
