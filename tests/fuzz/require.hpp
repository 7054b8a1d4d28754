#pragma once

#include <cstdio>
#include <cstdlib>

/// Stops the fuzzer, which then saves the input.
inline void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "It does not hold that %s\n", what);
  std::abort();
}
