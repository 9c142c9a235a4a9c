// Integer multiply-adds, in which CPUs differ most.
#pragma once

#ifdef __aarch64__
#include "neon_products.hpp"
#else
#include "x86_products.hpp"
#endif
