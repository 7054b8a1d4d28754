#include "pipeline/stage.hpp"

// In WebAssembly xxHash would reach for emulated NEON, whose header does not compile as C++ there. SSE2 does.
#undef __wasm_simd128__
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace mircause {
namespace {

class Hasher final : public archive::Sink {
 public:
  explicit Hasher(const Recipe& recipe) {
    XXH3_INITSTATE(&state_);
    XXH3_128bits_reset(&state_);
    XXH3_128bits_update(&state_, recipe.name.data(), recipe.name.size());
  }

  void add(const void* bytes, std::size_t count) override {
    if (count > 0) XXH3_128bits_update(&state_, bytes, count);
  }

  [[nodiscard]] Key key() const {
    const XXH128_hash_t hash = XXH3_128bits_digest(&state_);
    Key digits;
    for (const std::uint64_t half : {hash.high64, hash.low64}) {
      for (int shift = 0; shift < 64; shift += 4) digits += "0123456789abcdef"[(half >> shift) & 15];
    }
    return digits;
  }

 private:
  XXH3_state_t state_;
};

}  // namespace

NodePointer constantNode(const Recipe& recipe, Value value) {
  Hasher hasher(recipe);
  recipe.write(hasher, value.get());
  return std::make_shared<Node>(Node{hasher.key(), &recipe, {}, std::move(value)});
}

NodePointer computedNode(const Recipe& recipe, std::vector<NodePointer> inputs, std::string label) {
  Hasher hasher(recipe);
  for (const NodePointer& input : inputs) archive::write(hasher, input->key);
  return std::make_shared<Node>(Node{hasher.key(), &recipe, std::move(inputs), nullptr, std::move(label)});
}

std::map<std::string_view, const Recipe*>& taskRecipes() {
  static std::map<std::string_view, const Recipe*> recipes;
  return recipes;
}

}  // namespace mircause
