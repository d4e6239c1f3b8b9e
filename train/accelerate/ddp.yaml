# Two GPUs, each with the whole optimiser. `--num_processes` sets another count.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 1
num_processes: 2
mixed_precision: "no"  # the network chooses bfloat16 itself
