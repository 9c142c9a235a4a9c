"""A Llama checkpoint as a GGUF file without a tokenizer, quantised by llama.cpp itself."""

import ctypes
import json
import sys
import tempfile
from pathlib import Path

import gguf
import llama_cpp
import safetensors.torch
from huggingface_hub import hf_hub_download

_TYPES = {"int8": llama_cpp.LLAMA_FTYPE_MOSTLY_Q8_0, "int4": llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0}


def write_f16(source: str, path: Path) -> None:
    config = json.loads(Path(hf_hub_download(source, "config.json")).read_text())
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_tokenizer_model("no_vocab")
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in safetensors.torch.load_file(hf_hub_download(source, "model.safetensors")).items():
        values = (tensor.half() if tensor.ndim == 2 else tensor.float()).numpy()
        if count := heads.get(name.split(".")[-2]):  # llama.cpp rotates neighbours, not a head's halves
            values = values.reshape(count, 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), values)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def main(source: str, weights: str, out: str) -> None:
    with tempfile.TemporaryDirectory(dir=Path(out).parent) as scratch:
        write_f16(source, full := Path(scratch, "f16.gguf"))
        params = llama_cpp.llama_model_quantize_default_params()
        params.ftype = _TYPES[weights]
        sys.exit(llama_cpp.llama_model_quantize(bytes(full), out.encode(), ctypes.byref(params)))


if __name__ == "__main__":
    main(*sys.argv[1:])
