#include "api/engine.hpp"

#include "api/registry.hpp"
#include "base/limits.hpp"
#include "pipeline/memory.hpp"

namespace mircause {
namespace {

struct OpenJob {
  Job job;
  double memory;
};
using Jobs = std::map<int, OpenJob>;

struct JobRequest {
  int job = 0;
  /// Bytes that the coordinator and the workers may use together.
  double memory = 0;
};

struct TaskRequest {
  int job = 0;
  Key key;
};

struct JobProgress {
  std::vector<ReadyTask> ready;
  int tasksLeft = 0;
  /// How many workers fit in memory.
  int workers = 1;
  /// Whether "computeTask" may be used.
  bool fitsInPlace = true;
};

struct Fault {
  ErrorCode code = ErrorCode::internal;
  std::string message;
};

struct StudyRequest {
  int study = 0;
};

struct About {
  std::string version;
  Limits limits;
};

Nothing startJob(const JobRequest& request, Call& call) {
  call.workspace.state<Jobs>().try_emplace(request.job, OpenJob{Job(call.workspace.cache, true), request.memory});
  return {};
}

Nothing endJob(const JobRequest& request, Call& call) {
  call.workspace.state<Jobs>().erase(request.job);
  return {};
}

Nothing packTask(const TaskRequest& request, Call& call) {
  call.output = call.workspace.state<Jobs>().at(request.job).job.pack(request.key);
  return {};
}

Nothing runPackedTask(const Nothing&, Call& call) {
  call.output = runTask(std::move(call.input));
  return {};
}

Nothing deliverTask(const TaskRequest& request, Call& call) {
  call.workspace.state<Jobs>().at(request.job).job.deliver(request.key, call.input);
  return {};
}

Nothing computeTask(const TaskRequest& request, Call& call) {
  call.workspace.state<Jobs>().at(request.job).job.compute(request.key);
  return {};
}

Nothing closeStudy(const StudyRequest& request, Call& call) {
  call.workspace.closeStudy(request.study);
  return {};
}

About about(const Nothing&, Call&) { return {MIRCAUSE_VERSION, limits}; }

const Registry& registry();

/// The source of the package's generated types.
std::string typescript(const Nothing&, Call&) {
  Declarations declarations;
  typescriptOf<JobProgress>(declarations);
  typescriptOf<Fault>(declarations);
  std::string source = "export interface Commands {\n";
  for (const auto& [name, command] : registry().commands) {
    source += "  " + name + ": { request: " + command.requestType(declarations);
    source += "; response: " + command.responseType(declarations) + " };\n";
  }
  source += "}\n";
  for (const auto& [name, definition] : declarations) {
    source.append("\nexport type ").append(name).append(" = ").append(definition).append(";\n");
  }
  return source;
}

const Registry& registry() {
  static const Registry all = [] {
    Registry registry;
    registry.add("about", about);
    registry.add("typescript", typescript);
    registry.add("startJob", startJob);
    registry.add("endJob", endJob);
    registry.add("packTask", packTask);
    registry.add("runTask", runPackedTask);
    registry.add("deliverTask", deliverTask);
    registry.add("computeTask", computeTask);
    registry.add("closeStudy", closeStudy);
    addInputCommands(registry);
    addPredictionCommands(registry);
    addSimilarityCommands(registry);
    addEvaluationCommands(registry);
    addDrugCommands(registry);
    addLessonCommands(registry);
    return registry;
  }();
  return all;
}

std::string answer(const char* kind, Json content) {
  Json envelope;
  envelope[kind] = std::move(content);
  return envelope.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string fault(ErrorCode code, const std::string& message) { return answer("error", toJson(Fault{code, message})); }

}  // namespace

struct Engine::State {
  Workspace workspace;
  std::string input;
  std::string output;

  std::string run(const std::string& command, const std::string& request, int jobId) {
    std::string().swap(output);
    Job inPlace(workspace.cache);
    OpenJob* open = jobId == 0 ? nullptr : &workspace.state<Jobs>().at(jobId);
    Call call{workspace, open ? open->job : inPlace, std::exchange(input, {})};
    call.job.restart();
    try {
      Json response = registry().commands.at(command).run(Json::parse(request), call);
      output = std::move(call.output);
      return answer("value", std::move(response));
    } catch (const Waiting&) {
      JobProgress progress{call.job.ready(), call.job.tasksLeft()};
      if (call.subject && open) {
        progress.workers = workersThatFit(*call.subject, open->memory);
        progress.fitsInPlace = fitsInOneWorker(*call.subject);
      }
      return answer("waiting", toJson(progress));
    }
  }
};

Engine::Engine() : state_(std::make_unique<State>()) {}
Engine::~Engine() = default;

char* Engine::prepareInput(std::size_t size) noexcept {
  try {
    state_->input = std::string(size, '\0');
    return state_->input.data();
  } catch (const std::exception&) {
    return nullptr;
  }
}

// With no memory even for a message, the module traps, and its host replaces it.
// NOLINTNEXTLINE(bugprone-exception-escape)
std::string Engine::call(const std::string& command, const std::string& request, int job) noexcept {
  try {
    return state_->run(command, request, job);
  } catch (const Error& error) {
    return fault(error.code(), error.what());
  } catch (const std::bad_alloc&) {
    return fault(ErrorCode::limit, "There is not enough memory. Use fewer miRNAs, diseases or views.");
  } catch (const std::exception& error) {
    return fault(ErrorCode::internal, command + " failed: " + error.what());
  }
}

const std::string& Engine::output() const noexcept { return state_->output; }

}  // namespace mircause
