"""The backend that runs a paged graph on an OpenVINO device, with stock ops only."""
