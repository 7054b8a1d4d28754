#pragma once

#include <chrono>
#include <set>

#include "pipeline/stage.hpp"

namespace mircause {

/// Stage results by key. Past its budget it drops first what is large, quick to compute again, and long unused.
class Cache {
 public:
  Value find(const Key& key);
  void insert(const Node& node, Value value, double seconds);
  void setBudget(std::size_t bytes);
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct Entry {
    Value value;
    std::size_t bytes;
    double seconds;
    std::uint64_t lastUse;
  };
  void trim();

  std::map<Key, Entry> entries_;
  std::size_t budget_ = std::size_t{64} << 20;
  std::size_t bytes_ = 0;
  std::uint64_t clock_ = 0;
};

/// Thrown by Job::get when tasks must run first. The caller has them run, and then asks again from the start.
struct Waiting {};

struct ReadyTask {
  Key key;
  std::string label;
};

/// One request's way through the stage graph.
class Job {
 public:
  /// With `delegate` false, tasks run in place and get() never throws Waiting.
  explicit Job(Cache& cache, bool delegate = false) : cache_(cache), delegate_(delegate) {}

  template <class T>
  std::shared_ptr<const T> get(const Stage<T>& stage) {
    return std::get<0>(getAll(stage));
  }

  /// Asks for several stages at once, so that their tasks can run side by side.
  template <class... T>
  std::tuple<std::shared_ptr<const T>...> getAll(const Stage<T>&... stages) {
    const std::tuple<std::shared_ptr<const T>...> values{std::static_pointer_cast<const T>(visit(stages.node()))...};
    if (!unfinished_.empty()) throw Waiting{};
    return values;
  }

  /// The same for a list of stages, whose values get() then has at once.
  template <class T>
  void require(const std::vector<Stage<T>>& stages) {
    for (const Stage<T>& stage : stages) visit(stage.node());
    if (!unfinished_.empty()) throw Waiting{};
  }

  /// Starts another attempt at the request.
  void restart();
  /// The tasks whose inputs are all there, in the order they were asked for.
  [[nodiscard]] const std::vector<ReadyTask>& ready() const { return ready_; }
  /// All tasks known to be still needed, ready or not.
  [[nodiscard]] int tasksLeft() const { return tasksLeft_; }

  /// The message that makes runTask() compute a ready task.
  std::string pack(const Key& key);
  /// Takes runTask()'s answer.
  void deliver(const Key& key, std::string_view answer);
  /// Computes a ready task in place, which saves copying its inputs and its result.
  void compute(const Key& key);

 private:
  using Clock = std::chrono::steady_clock;
  struct Pending {
    NodePointer node;
    std::vector<Value> inputs;
    Clock::time_point started;
  };
  /// The node's value, or null if it waits for a task.
  Value visit(const NodePointer& node);
  Value remembered(const Key& key);
  void finish(const Key& key, const Value& value);
  const Value& keep(const Node& node, const Value& value, Clock::time_point started);

  Cache& cache_;
  bool delegate_;
  /// What this attempt and the one before it used. The cache may drop these, the job may not.
  std::map<Key, Value> held_, heldBefore_;
  std::set<Key> unfinished_;
  std::map<Key, Pending> pending_;
  std::vector<ReadyTask> ready_;
  int tasksLeft_ = 0;
};

/// A worker's whole part in a run.
std::string runTask(std::string message);

}  // namespace mircause
