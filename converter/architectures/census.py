def cure_for(model_type: str) -> str:
    return "Choose another architecture."
