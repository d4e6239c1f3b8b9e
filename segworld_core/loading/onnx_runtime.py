"""ONNX Runtime, with its reports to its makers switched off. Import it from here."""

import os

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # read at import

import onnxruntime

onnxruntime.disable_telemetry_events()

__all__ = ["onnxruntime"]
