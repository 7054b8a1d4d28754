#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace mircause {

using Seed = std::uint32_t;

/// SplitMix64 with our own distributions, because those of <random> differ between standard libraries.
class Random {
 public:
  /// The stream of the task called `name` in a run with `seed`. It does not depend on which other tasks ran.
  explicit Random(Seed seed, std::string_view name = {}) : state_(seed) {
    state_ = next();
    for (const char letter : name) state_ = next() ^ static_cast<unsigned char>(letter);
  }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// Uniform on 0 .. count - 1, with a bias under count / 2^32.
  std::uint32_t below(std::uint32_t count) { return static_cast<std::uint32_t>(((next() >> 32) * count) >> 32); }

  /// Uniform on [0, 1).
  double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

/// The seed to hand to the task called `name`.
inline Seed deriveSeed(Seed seed, std::string_view name) { return static_cast<Seed>(Random(seed, name).next()); }

}  // namespace mircause
