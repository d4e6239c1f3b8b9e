# Teaches compact your own parts. The shared requests rehearse the intents that it already knows.
start_from: compact
requests: requests.yaml
collages: 20
phases:
- {name: language, steps: 100, conversations: 1, learning_rate: 2e-4, weight_decay: 0.01}
- {name: mask, steps: 150, regions: 4, learning_rate: 3e-4}
