#include "pipeline/job.hpp"

#include <algorithm>
#include <utility>

namespace mircause {
namespace {

struct Counter final : archive::Sink {
  std::size_t total = 0;
  void add(const void*, std::size_t count) override { total += count; }
};

struct Collector final : archive::Sink {
  std::string message;
  void add(const void* bytes, std::size_t count) override { message.append(static_cast<const char*>(bytes), count); }
};

/// All that `write` writes, allocated once.
template <class Write>
std::string messageOf(Write write) {
  Counter counter;
  write(counter);
  Collector collector;
  collector.message.reserve(counter.total);
  write(collector);
  return std::move(collector.message);
}

}  // namespace

Value Cache::find(const Key& key) {
  const auto found = entries_.find(key);
  if (found == entries_.end()) return nullptr;
  found->second.lastUse = ++clock_;
  return found->second.value;
}

void Cache::insert(const Node& node, Value value, double seconds) {
  constexpr std::size_t overhead = 256;
  Counter counter;
  node.recipe->write(counter, value.get());
  const std::size_t bytes = counter.total + overhead;
  if (entries_.try_emplace(node.key, Entry{std::move(value), bytes, seconds, ++clock_}).second) bytes_ += bytes;
  trim();
}

void Cache::setBudget(std::size_t bytes) {
  budget_ = bytes;
  trim();
}

void Cache::trim() {
  const auto waste = [&](const auto& keyed) {
    const Entry& entry = keyed.second;
    return static_cast<double>(clock_ - entry.lastUse) * entry.bytes / (entry.seconds + 1e-4);
  };
  while (bytes_ > budget_) {
    const auto worst = std::ranges::max_element(entries_, {}, waste);
    bytes_ -= worst->second.bytes;
    entries_.erase(worst);
  }
}

void Job::restart() {
  heldBefore_ = std::exchange(held_, {});
  unfinished_.clear();
  ready_.clear();
  tasksLeft_ = 0;
}

Value Job::remembered(const Key& key) {
  if (Value cached = cache_.find(key)) return cached;
  for (const auto* values : {&held_, &heldBefore_}) {
    if (const auto found = values->find(key); found != values->end()) return found->second;
  }
  return nullptr;
}

Value Job::visit(const NodePointer& node) {
  if (node->constant) return node->constant;
  if (unfinished_.contains(node->key)) return nullptr;
  if (Value known = remembered(node->key)) return held_[node->key] = known;

  std::vector<Value> inputs;
  inputs.reserve(node->inputs.size());
  for (const NodePointer& input : node->inputs) inputs.push_back(visit(input));
  const bool complete = std::ranges::find(inputs, nullptr) == inputs.end();
  const bool delegated = delegate_ && !node->label.empty();
  if (complete && !delegated) {
    const auto started = Clock::now();
    return keep(*node, node->recipe->compute(inputs), started);
  }
  unfinished_.insert(node->key);
  if (delegated) ++tasksLeft_;
  if (complete) {
    ready_.push_back({node->key, node->label});
    pending_.try_emplace(node->key, Pending{node, std::move(inputs)});
  }
  return nullptr;
}

std::string Job::pack(const Key& key) {
  Pending& task = pending_.at(key);
  task.started = Clock::now();
  return messageOf([&](archive::Sink& sink) {
    archive::write(sink, std::string(task.node->recipe->name));
    for (std::size_t index = 0; index < task.inputs.size(); ++index) {
      task.node->inputs[index]->recipe->write(sink, task.inputs[index].get());
    }
  });
}

void Job::deliver(const Key& key, std::string_view answer) { finish(key, pending_.at(key).node->recipe->read(answer)); }

void Job::compute(const Key& key) {
  Pending& task = pending_.at(key);
  task.started = Clock::now();
  finish(key, task.node->recipe->compute(task.inputs));
}

void Job::finish(const Key& key, const Value& value) {
  keep(*pending_.at(key).node, value, pending_.at(key).started);
  pending_.erase(key);
}

const Value& Job::keep(const Node& node, const Value& value, Clock::time_point started) {
  if (!node.recipe->sharesInputs)
    cache_.insert(node, value, std::chrono::duration<double>(Clock::now() - started).count());
  return held_[node.key] = value;
}

std::string runTask(std::string message) {
  std::string_view source = message;
  const Recipe& recipe = *taskRecipes().at(archive::read<std::string>(source));
  std::vector<Value> inputs;
  inputs.reserve(recipe.readInputs.size());
  for (const Reader read : recipe.readInputs) inputs.push_back(read(source));
  std::string().swap(message);
  const Value result = recipe.compute(inputs);
  inputs.clear();
  return messageOf([&](archive::Sink& sink) { recipe.write(sink, result.get()); });
}

}  // namespace mircause
