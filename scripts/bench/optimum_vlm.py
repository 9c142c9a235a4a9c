"""optimum-intel on images: `python -m scripts.bench.optimum_vlm EXPORT QUESTION`.

For each path on stdin, it prints the seconds to the first token, and the prompt's tokens. It imports nothing
of pagecast, because it needs an older transformers.
"""

import sys
import time

from optimum.intel import OVModelForVisualCausalLM
from PIL import Image
from transformers import AutoProcessor


def main() -> None:
    folder, question = sys.argv[1:]
    model, processor = OVModelForVisualCausalLM.from_pretrained(folder), AutoProcessor.from_pretrained(folder)
    chat = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": question}]}]
    for line in sys.stdin:
        start = time.perf_counter()
        text = processor.apply_chat_template(chat, add_generation_prompt=True)
        inputs = processor(text=text, images=[Image.open(line.strip())], return_tensors="pt")
        model.generate(**inputs, max_new_tokens=1, do_sample=False)
        print(time.perf_counter() - start, inputs["input_ids"].shape[1], flush=True)


if __name__ == "__main__":
    main()
