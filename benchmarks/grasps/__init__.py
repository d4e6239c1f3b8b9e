"""Lift objects by a named part in MuJoCo: python -m benchmarks.grasps"""
