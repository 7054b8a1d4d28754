#pragma once

#include <array>
#include <stdexcept>
#include <string>

namespace mircause {

enum class ErrorCode { input, option, limit, internal };
constexpr auto enumNames(ErrorCode) { return std::array{"input", "option", "limit", "internal"}; }

/// A fault that is shown to the user as it is. The message names the file, the place, the cause and what to do.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}
  [[nodiscard]] ErrorCode code() const { return code_; }

 private:
  ErrorCode code_;
};

}  // namespace mircause
