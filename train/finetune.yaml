# Teaches compact your own parts. A copy of its mask head learns them, so the parts that it knew keep their outlines.
start_from: compact
requests: requests.yaml
collages: 20
phases:
# Your instructions are mixed with the text that the reader first learned from, and the rate is low, so it keeps that.
- {name: reader, steps: 100, sentences: 32, learning_rate: 1e-4, weight_decay: 0.01}
- {name: mask, steps: 150, regions: 4, learning_rate: 3e-4}
