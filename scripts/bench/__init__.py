"""Benchmarks against OpenVINO GenAI, llama.cpp and ik_llama.cpp. docs/benchmarks.md says how to run them."""
