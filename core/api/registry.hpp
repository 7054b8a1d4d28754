#pragma once

#include <functional>

#include "api/typescript.hpp"
#include "api/workspace.hpp"

/// The commands that the package can send. A command is a function
///
///   Response name(const Request& request, Call& call);
///
/// of two plain aggregates, added in one of the functions at the end of this file. A command that uses call.job is
/// run again from its start each time a task finishes, so it should only describe stages and read their values.
namespace mircause {

struct Call {
  Workspace& workspace;
  Job& job;
  /// The bytes sent with the request. A command may move them away.
  std::string input;
  /// The bytes to send with the response.
  std::string output;
  /// The study that the command works on, which decides how many workers fit in memory.
  const Study* subject = nullptr;

  const StudyStages& study(int id) {
    const StudyStages& found = workspace.study(id);
    subject = &*found;
    return found;
  }
};

/// A request or a response that says nothing.
struct Nothing {};

class Registry {
 public:
  struct Command {
    std::function<Json(const Json&, Call&)> run;
    std::string (*requestType)(Declarations&);
    std::string (*responseType)(Declarations&);
  };

  template <class Request, class Response>
  void add(const std::string& name, Response (*function)(const Request&, Call&)) {
    const auto run = [function](const Json& json, Call& call) {
      Request request{};
      fromJson(json, request, "");
      return toJson(function(request, call));
    };
    commands[name] = {run, typescriptOf<Request>, typescriptOf<Response>};
  }

  std::map<std::string, Command> commands;
};

void addInputCommands(Registry& registry);
void addPredictionCommands(Registry& registry);
void addSimilarityCommands(Registry& registry);
void addEvaluationCommands(Registry& registry);
void addDrugCommands(Registry& registry);
void addLessonCommands(Registry& registry);

}  // namespace mircause
