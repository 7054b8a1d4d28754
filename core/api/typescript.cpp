#include "api/typescript.hpp"

namespace mircause {

std::string declare(Declarations& declarations, std::string_view signature, const std::string& definition) {
  const std::size_t end = signature.find_first_of(";]", signature.find("T = "));
  const std::size_t start = signature.find_last_of(": ", end) + 1;
  std::string name(signature.substr(start, end - start));
  if (declarations.try_emplace(name, definition).first->second != definition) {
    throw Error(ErrorCode::internal, "Two types are called " + name + ".");
  }
  return name;
}

}  // namespace mircause
