# The recipe of the shipped model.
contexts: contexts.json
intents: intents.json
only_with_intents: true
requests: requests.yaml
collages: 200
crowds: 40
instructions: 10
phases:
- {name: language, steps: 1300, conversations: 1, learning_rate: 5e-4, weight_decay: 0.01}
- {name: mask, steps: 2600, regions: 8, learning_rate: 8e-4}
- {name: crowds, steps: 500, regions: 8, crowd_share: 0.5, learning_rate: 2.5e-4}
- {name: joint, steps: 100, conversations: 1, regions: 4, crowd_share: 0.25, learning_rate: 4e-5}
