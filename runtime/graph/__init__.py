"""Building, reading and matching OpenVINO graphs, for the converter and the backends alike."""
