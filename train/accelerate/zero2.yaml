# Two GPUs that split the optimiser and the gradients, as in the paper. Needs `pip install deepspeed`.
compute_environment: LOCAL_MACHINE
distributed_type: DEEPSPEED
num_machines: 1
num_processes: 2
deepspeed_config:
  deepspeed_config_file: train/accelerate/zero2.json  # relative to the checkout's root
  deepspeed_multinode_launcher: standard
