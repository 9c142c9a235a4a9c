// Runs one matmul between two marks, for arm_cycles.py to find in qemu's trace. Quantising its input is left out.
//
//     arm_cycles ROWS OUTPUTS INPUTS ours ENCODING BITS WEIGHTS_PER_CODE GROUP
//     arm_cycles ROWS OUTPUTS INPUTS ggml LIBRARY FUNCTION
#include <dlfcn.h>

#include <cstdio>
#include <string>

#include "matmul.hpp"

using namespace pagecast;

// Out of line, as it is in the library.
[[gnu::noipa]] static void multiply_one(const FusedMatmul& matmul, int tile, const Activations& input, int rows, Rows output) {
    multiply(matmul, tile, input, rows, output, {});
}

template <class Work>
static void marked(Work&& work) {
    asm volatile("hint #127; b 1f; 1:" ::: "memory");
    work();
    asm volatile("b 1f; 1: hint #127" ::: "memory");
}

int main(int, char** arguments) {
    const auto number = [&](int index) { return std::stoi(arguments[index]); };
    const int rows = number(1), outputs = number(2), inputs = number(3);
    // No kernel branches on its weights, so zeros serve.
    std::vector<uint8_t> weights(2 * outputs * inputs), quantised(2 * rows * inputs);
    std::vector<float> results(rows * outputs), row(inputs, 1);
    if (arguments[4] == std::string("ggml")) {
        using Kernel = void (*)(int, float*, size_t, const void*, const void*, int, int);
        void* const library = dlopen(arguments[5], RTLD_LAZY);
        const auto kernel = library ? reinterpret_cast<Kernel>(dlsym(library, arguments[6])) : nullptr;
        if (!kernel) return std::fprintf(stderr, "%s\n", dlerror()), 1;
        marked([&] { kernel(inputs, results.data(), outputs, weights.data(), quantised.data(), rows, outputs); });
        return 0;
    }
    const int8_t codebook[128] = {};
    const FusedMatmul matmul = {{weights.data(), outputs, inputs, number(8), Encoding(number(5)), Layout::stream, number(6), number(7), codebook}};
    Activations input;
    input.reserve(rows, inputs), input.reset(rows, &matmul, 1);
    for (int r = 0; r < rows; ++r) input.set_row(r, row.data());
    marked([&] {
        for (int tile = 0; tile < tile_count(matmul.matrix); ++tile) multiply_one(matmul, tile, input, rows, {results.data(), outputs});
    });
}
