// What Python asks of the kernels. runtime/kernels/library.py mirrors these structs, and owns their memory.
#pragma once

#include <cstdint>

namespace pagecast {

constexpr int32_t kNone = -1;

// A weight matrix in the layout of matrix.hpp. Each output channel is a row of the stored matrix.
struct Matrix {
    uint8_t* data;
    int32_t outputs;
    int32_t inputs;  // a multiple of group
    int32_t group;   // 32 or 64
    int32_t bits;    // 8, or 4 with zero points
};

enum class Activation : int32_t { none, swiglu, gelu_tanh, gelu_erf };

// output = rotate(activation(input * matrix + bias) + residual), each part optional.
struct Product {
    Matrix matrix;
    Matrix gate;  // for swiglu
    const float* bias;
    Activation activation;
    int32_t residual;  // this and the next three are slots
    int32_t cos;
    int32_t sin;
    int32_t output;
};

enum class Front : int32_t { plain, rms_norm, layer_norm, lookup };

// Products that read one input, which is normalised and quantised once for them all.
// A lookup instead takes its input as row numbers, and copies those rows of its one matrix.
struct Step {
    const Product* products;
    const float* gain;
    const float* shift;
    float epsilon;
    Front front;
    int32_t input;
    int32_t product_count;
};

// All that happens between two ops of OpenVINO's. A slot is a [rows, width] array of floats:
// first the op's inputs, then its outputs, then those that never leave it.
struct Chain {
    const Step* steps;
    const int32_t* widths;
    int32_t step_count;
    int32_t input_count;
    int32_t output_count;
    int32_t slot_count;
};

// `ports` holds the inputs' and outputs' addresses.
void run_chain(const Chain& chain, float* const* ports, int rows);

}  // namespace pagecast
