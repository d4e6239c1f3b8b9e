# A mask head that never trains on four objects, to measure how their parts score.
contexts: contexts.json
intents: intents.json
only_with_intents: true
requests: requests.yaml
collages: 200
leave_out: [scissors, fork, bench, wine glass]
phases:
- {name: mask, steps: 600, regions: 8, learning_rate: 8e-4}
