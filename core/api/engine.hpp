#pragma once

#include <memory>
#include <string>

namespace mircause {

/// The one gate between the core and its host. Requests and responses are JSON, with bytes beside them where JSON
/// would be too slow. No exception leaves it: a fault comes back as {"error": {"code", "message"}}.
class Engine {
 public:
  Engine();
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// Makes room for the bytes of the next call, or returns null if there is none.
  char* prepareInput(std::size_t size) noexcept;

  /// Runs a command, and gives {"value": response}.
  ///
  /// With `job` 0, all work is done in place. With the id of a job that "startJob" opened, the answer may instead be
  /// {"waiting": JobProgress}: pass its tasks through "packTask", another engine's "runTask" and "deliverTask", and
  /// call again.
  std::string call(const std::string& command, const std::string& request, int job = 0) noexcept;

  /// The bytes of the last response.
  [[nodiscard]] const std::string& output() const noexcept;

  struct State;

 private:
  std::unique_ptr<State> state_;
};

}  // namespace mircause
