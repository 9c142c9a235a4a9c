// The steps that make each row from that row alone: all that lies between a layer's matmuls and its attention.
#pragma once

#include <cmath>

#include "chain.hpp"
#include "codebook.hpp"
#include "routing.hpp"
#include "vectors/simd.hpp"

namespace pagecast {

// A slot's rows, from the current panel's first.
struct Rows {
    float* data = nullptr;
    int width = 0;

    float* operator[](int row) const { return data + size_t(row) * width; }
};

PAGECAST_INLINE Floats activate(Activation activation, Floats x) {
    switch (activation) {
        case Activation::silu: return silu(x);
        case Activation::gelu_tanh: return gelu_tanh(x);
        case Activation::gelu_erf: return gelu_erf(x);
        case Activation::relu: return max(Floats{}, x);
        case Activation::relu2: return max(Floats{}, x) * max(Floats{}, x);
        case Activation::sigmoid: return sigmoid(x);
        case Activation::softplus: return softplus(x);
        default: return x;
    }
}

// `activate`, and also the functions that no matmul is fused with.
inline Floats apply(Activation function, Floats x) {
    switch (function) {
        case Activation::exp: return exp(x);
        case Activation::tanh: return tanh(x);
        case Activation::sqrt: return sqrt(x);
        case Activation::reciprocal: return 1 / x;
        default: return activate(function, x);
    }
}

inline Floats gather(const float* from, const int32_t* indices, int count) {
    Floats v = {};
    for (int lane = 0; lane < std::min(count, kLanes); ++lane) v[lane] = from[indices[lane]];
    return v;
}

// Each of `runs` of `x` is several parts of `length`, which are added up.
inline void sum_parts(const float* x, int runs, int parts, int length, float factor, float* to) {
    for (int run = 0; run < runs; ++run, x += parts * length, to += length) {
        for (int k = 0; k < length; k += kLanes) {
            Floats sum = {};
            if (length == 1) for (int part = 0; part < parts; part += kLanes) sum += load(x + part, parts - part);
            else for (int part = 0; part < parts; ++part) sum += load(x + part * length + k, length - k);
            store(to + k, (length == 1 ? splat(sum_of(sum)) : sum) * factor, length - k);
        }
    }
}

// `size` is a multiple of 16.
inline void normalise(const Norm& norm, const float* x, int width, float* to) {
    const int size = norm.size;
    for (const float* const end = x + width; x < end; x += size, to += size) {
        Floats sums = {}, squares = {};
        if (norm.shift)
            for (int k = 0; k < size; k += kLanes) sums += load(x + k);
        const float mean = sum_of(sums) / size;
        for (int k = 0; k < size; k += kLanes) squares += (load(x + k) - mean) * (load(x + k) - mean);
        const float factor = 1 / std::sqrt(sum_of(squares) / size + norm.epsilon);
        for (int k = 0; k < size; k += kLanes) {
            const Floats scaled = (load(x + k) - mean) * factor * load(norm.gain + k);
            store(to + k, norm.shift ? scaled + load(norm.shift + k) : scaled);
        }
    }
}

// Rotary embedding, which pairs each head's first half with its second.
inline void rotate(const float* x, int width, const float* cos, const float* sin, int half, float* to) {
    for (const float* const end = x + width; x < end; x += 2 * half, to += 2 * half) {
        for (int k = 0; k < half; k += kLanes) {
            const int count = half - k, j = half + k;
            const Floats a = load(x + k, count), b = load(x + j, count);
            store(to + k, a * load(cos + k, count) - b * load(sin + k, count), count);
            store(to + j, b * load(cos + j, count) + a * load(sin + j, count), count);
        }
    }
}

inline void copy_runs(const float* from, int from_step, float* to, int to_step, int length, int runs) {
    for (int run = 0; run < runs; ++run) std::copy_n(from + run * from_step, length, to + run * to_step);
}

// `slot(index)` gives a slot's rows, and none for kNone.
template <class Slots>
void run_row(const Step& step, const Slots& slot, int row) {
    const Rows a = slot(step.inputs[0]), b = slot(step.inputs[1]), output = slot(step.output);
    const float *const x = a[row], *const y = step.constant ? step.constant : b[row];
    float* const to = output[row];
    const int width = output.width, runs = step.runs;
    const auto fill = [&](auto value) {
        for (int k = 0; k < width; k += kLanes) store(to + k, value(k, width - k), width - k);
    };
    const auto first = [&](int k, int left) { return step.indices[0] ? gather(x, step.indices[0] + k, left) : load(x + k, left); };
    const auto other = [&](int k, int left) { return b.width == 1 ? splat(*y) : step.indices[1] ? gather(y, step.indices[1] + k, left) : load(y + k, left); };
    const auto for_each_run = [&](auto work) {
        for (int run = 0; run < runs; ++run) work(x + run * (a.width / runs), a.width / runs, width / runs, to + run * (width / runs));
    };
    switch (step.kind) {
        case Kind::lookup:
            if (const Matrix& table = step.matmuls->matrix; *x >= 0 && *x < table.outputs) unpack_row(table, int(*x), to);
            else std::fill_n(to, width, NAN);
            break;
        case Kind::norm: return normalise(step.norm, x, width, to);
        case Kind::rotate: return rotate(x, width, y, slot(step.inputs[2])[row], b.width / 2, to);
        case Kind::add: return fill([&](int k, int left) { return first(k, left) + other(k, left); });
        case Kind::subtract: return fill([&](int k, int left) { return first(k, left) - other(k, left); });
        case Kind::multiply: return fill([&](int k, int left) { return first(k, left) * other(k, left); });
        case Kind::divide: return fill([&](int k, int left) { return first(k, left) / other(k, left); });
        case Kind::maximum:  // `max` keeps only its second operand's NaN
            return fill([&](int k, int left) { const Floats v = first(k, left); return v != v ? v : max(v, other(k, left)); });
        case Kind::mask: return fill([&](int k, int left) { return load(b[row] + k, left) != 0 ? load(x + k, left) : splat(*y); });
        case Kind::softmax: return for_each_run([&](const float* from, int length, int, float* result) { softmax(from, length, result); });
        case Kind::top_indices: return for_each_run(top_indices);
        case Kind::top_values:
            return for_each_run([&](const float* from, int length, int count, float* result) {
                top_indices(from, length, count, result), pick(from, length, result, count, result);
            });
        case Kind::pick:
            return for_each_run([&](const float* from, int length, int count, float* result) { pick(from, length, y + (result - to), count, result); });
        case Kind::mark: return for_each_run(mark);
        case Kind::activate: return fill([&](int k, int left) { return apply(step.activation, load(x + k, left)); });
        case Kind::gather: return fill(first);
        case Kind::sum: return sum_parts(x, runs, a.width / width, width / runs, *step.constant, to);
        case Kind::slice: return copy_runs(x + step.start, a.width / runs, to, width / runs, width / runs, runs);
        case Kind::concat:
            for (int i = 0, start = 0; start < width / runs; ++i) {
                const Rows part = slot(step.inputs[i]);
                copy_runs(part[row], part.width / runs, to + start, width / runs, part.width / runs, runs);
                start += part.width / runs;
            }
            break;
        default: break;
    }
}

}  // namespace pagecast
