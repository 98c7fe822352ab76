"""The networks as int8 ONNX files: writing them, and reading their weights back."""
