"""Reading and rewriting OpenVINO graphs."""
