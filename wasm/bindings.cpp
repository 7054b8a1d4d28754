#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include "api/engine.hpp"

using emscripten::val;
using mircause::Engine;

namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);

/// Valid until the next call, which may move it or grow the memory.
Bytes viewOf(const char* bytes, std::size_t size) {
  return Bytes(val(emscripten::typed_memory_view(size, reinterpret_cast<const std::uint8_t*>(bytes))));
}

/// Shorter than `size` if there is no room.
Bytes input(Engine& engine, std::size_t size) {
  const char* bytes = engine.prepareInput(size);
  return viewOf(bytes, bytes ? size : 0);
}

Bytes output(const Engine& engine) { return viewOf(engine.output().data(), engine.output().size()); }

std::string call(Engine& engine, const std::string& command, const std::string& request, int job) {
  return engine.call(command, request, job);
}

double heapBytes() { return static_cast<double>(emscripten_get_heap_size()); }

}  // namespace

EMSCRIPTEN_BINDINGS(mircause) {
  emscripten::register_type<Bytes>("Uint8Array");
  emscripten::class_<Engine>("Engine")
      .constructor<>()
      .function("input", &input)
      .function("run", &call)
      .function("output", &output);
  emscripten::function("heapBytes", &heapBytes);
}
