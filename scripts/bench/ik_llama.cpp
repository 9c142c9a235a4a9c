// A plain C face for ik_llama.cpp. Its parameter structs change often, so only its own header can fill them in.
#include <llama.h>

#include <vector>

extern "C" {

llama_model* open_model(const char* path) {
    llama_log_set([](ggml_log_level, const char*, void*) {}, nullptr);
    llama_backend_init();
    llama_model_params params = llama_model_default_params();
    params.repack_tensors = true, params.merge_qkv = true, params.use_mmap = false;
    return llama_model_load_from_file(path, params);
}

llama_context* open_context(llama_model* model, int tokens, int streams, int threads, bool flash_attention, int cache_type) {
    llama_context_params params = llama_context_default_params();
    params.n_ctx = params.n_batch = tokens * streams, params.n_seq_max = streams;
    params.n_threads = params.n_threads_batch = threads;
    params.flash_attn = flash_attention, params.type_k = params.type_v = ggml_type(cache_type);
    return llama_init_from_model(model, params);
}

// `tokens` holds `length` new tokens for each stream, which start at `position`.
int decode(llama_context* context, const llama_token* tokens, int streams, int length, int position, bool all_logits) {
    llama_batch batch = llama_batch_init(streams * length, 0, 1);
    batch.n_tokens = streams * length;
    for (int i = 0; i < batch.n_tokens; ++i) {
        batch.token[i] = tokens[i], batch.pos[i] = position + i % length;
        batch.n_seq_id[i] = 1, batch.seq_id[i][0] = i / length;
        batch.logits[i] = all_logits || i % length == length - 1;
    }
    const int status = llama_decode(context, batch);
    llama_batch_free(batch);
    return status;
}

// Its own nucleus sampler.
llama_token sample_top_p(llama_context* context, int row, float top_p) {
    const float* const logits = llama_get_logits_ith(context, row);
    std::vector<llama_token_data> tokens(llama_n_vocab(llama_get_model(context)));
    for (llama_token id = 0; id < llama_token(tokens.size()); ++id) tokens[id] = {id, logits[id], 0};
    llama_token_data_array candidates = {};
    candidates.data = tokens.data(), candidates.size = tokens.size();
    llama_sample_top_p(context, &candidates, top_p, 1);
    return llama_sample_token(context, &candidates);
}
}
