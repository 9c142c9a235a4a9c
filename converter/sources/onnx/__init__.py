"""An ONNX decoder, translated op by op into an OpenVINO graph."""
