#pragma once

#include <span>
#include <tuple>

#include "pipeline/archive.hpp"

/// A run is a graph of stages. Describing the graph computes nothing: a Job computes what is asked of it.
///
///   Stage<Mask> network = local<thresholdNetwork>(similarity, 0.75);
///   Stage<Mask> imputed = task<imputeNetwork>("Imputing sequence", network, options, seed);
///   std::shared_ptr<const Mask> result = job.get(imputed);
///
/// A stage is a pure function of plain data. Its key is a hash of that function and of its inputs' keys, so the cache
/// needs no invalidation: whatever did not change is found again.
namespace mircause {

/// 32 hexadecimal digits.
using Key = std::string;
using Value = std::shared_ptr<const void>;
using Writer = void (*)(archive::Sink&, const void*);
using Reader = Value (*)(std::string_view&);

/// A function with its types erased.
struct Recipe {
  std::string_view name;
  Value (*compute)(std::span<const Value> inputs) = nullptr;
  Writer write = nullptr;
  /// These two are set for tasks alone.
  Reader read = nullptr;
  std::vector<Reader> readInputs;
  /// Its value only points into its inputs, so there is nothing to cache.
  bool sharesInputs = false;
};

struct Node {
  Key key;
  const Recipe* recipe = nullptr;
  std::vector<std::shared_ptr<const Node>> inputs;
  /// Set for constants.
  Value constant;
  /// Set for tasks: what the user sees while it runs.
  std::string label;
};
using NodePointer = std::shared_ptr<const Node>;

NodePointer constantNode(const Recipe& recipe, Value value);
NodePointer computedNode(const Recipe& recipe, std::vector<NodePointer> inputs, std::string label = {});

/// Tasks enter this list before main(), so that every instance of the module can run them by name.
std::map<std::string_view, const Recipe*>& taskRecipes();

namespace erased {

template <class T>
constexpr std::string_view nameOf() {
  return __PRETTY_FUNCTION__;
}

template <class T>
void write(archive::Sink& sink, const void* value) {
  archive::write(sink, *static_cast<const T*>(value));
}

template <class T>
Value read(std::string_view& source) {
  return std::make_shared<T>(archive::read<T>(source));
}

}  // namespace erased

/// A value of type T that can be computed. A plain T converts to a constant stage.
template <class T>
class Stage {
 public:
  explicit Stage(NodePointer node) : node_(std::move(node)) {}
  Stage(T value = {}) : Stage(std::make_shared<const T>(std::move(value))) {}
  /// Hashes all of the value, so make the stage of a large one once, and keep it.
  explicit Stage(std::shared_ptr<const T> value) {
    static const Recipe recipe{erased::nameOf<T>(), nullptr, erased::write<T>};
    node_ = constantNode(recipe, std::move(value));
  }

  [[nodiscard]] const NodePointer& node() const { return node_; }

 private:
  NodePointer node_;
};

namespace erased {

template <auto function>
struct Function;

template <class Result, class... Parameters, Result (*function)(Parameters...)>
struct Function<function> {
  static Value compute(std::span<const Value> inputs) {
    return [&]<std::size_t... index>(std::index_sequence<index...>) {
      return std::make_shared<Result>(function(*static_cast<const std::decay_t<Parameters>*>(inputs[index].get())...));
    }(std::index_sequence_for<Parameters...>{});
  }

  /// The signature is in the name, because functions of different files may be called the same.
  using Identity = std::tuple<Function, Result, Parameters...>;

  static inline const Recipe taskRecipe{
      nameOf<Identity>(), compute, write<Result>, read<Result>, {read<std::decay_t<Parameters>>...}};
  static inline const bool registered = (taskRecipes()[nameOf<Identity>()] = &taskRecipe) != nullptr;

  static Stage<Result> local(const Stage<std::decay_t<Parameters>>&... inputs) {
    static const Recipe recipe{nameOf<Identity>(), compute, write<Result>};
    return Stage<Result>(computedNode(recipe, {inputs.node()...}));
  }

  static Stage<Result> task(std::string label, const Stage<std::decay_t<Parameters>>&... inputs) {
    static_cast<void>(registered);
    return Stage<Result>(computedNode(taskRecipe, {inputs.node()...}, std::move(label)));
  }
};

}  // namespace erased

/// function(inputs...), computed by the coordinator: for what is quicker to do than to send.
template <auto function, class... Inputs>
auto local(Inputs&&... inputs) {
  return erased::Function<function>::local(std::forward<Inputs>(inputs)...);
}

/// function(inputs...), computed by any worker.
template <auto function, class... Inputs>
auto task(std::string label, Inputs&&... inputs) {
  return erased::Function<function>::task(std::move(label), std::forward<Inputs>(inputs)...);
}

/// The values of several stages, as one input of another.
template <class T>
using Parts = std::vector<std::shared_ptr<const T>>;

template <class T>
Stage<Parts<T>> gather(const std::vector<Stage<T>>& stages) {
  constexpr auto compute = [](std::span<const Value> inputs) -> Value {
    auto parts = std::make_shared<Parts<T>>();
    for (const Value& input : inputs) parts->push_back(std::static_pointer_cast<const T>(input));
    return parts;
  };
  static const Recipe recipe{erased::nameOf<Parts<T>>(), compute, erased::write<Parts<T>>, nullptr, {}, true};
  std::vector<NodePointer> nodes;
  nodes.reserve(stages.size());
  for (const Stage<T>& stage : stages) nodes.push_back(stage.node());
  return Stage<Parts<T>>(computedNode(recipe, std::move(nodes)));
}

/// A member of another stage's value. It shares that value's memory.
template <auto member, class Whole>
auto field(const Stage<Whole>& whole) {
  using Part = std::remove_cvref_t<decltype(std::declval<Whole>().*member)>;
  constexpr auto compute = [](std::span<const Value> inputs) {
    return Value(inputs[0], &(static_cast<const Whole*>(inputs[0].get())->*member));
  };
  static const Recipe recipe{erased::nameOf<std::integral_constant<decltype(member), member>>(),
                             compute,
                             erased::write<Part>,
                             nullptr,
                             {},
                             true};
  return Stage<Part>(computedNode(recipe, {whole.node()}));
}

}  // namespace mircause
