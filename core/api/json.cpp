#include "api/json.hpp"

#include <cmath>

#include "base/words.hpp"

namespace mircause::reading {

void expect(bool holds, const std::string& path, const std::string& expected, const Json& found) {
  if (holds) return;
  const std::string given = found.is_structured() ? std::string("an ") + found.type_name() : found.dump();
  throw Error(ErrorCode::option, "\"" + path + "\" must be " + expected + ", not " + given + ".");
}

double wholeNumber(const Json& json, const std::string& path, double least, double most) {
  const double number = json.is_number() ? json.get<double>() : NAN;
  expect(number == std::floor(number), path, "a whole number", json);
  if (number < least || number > most)
    expect(false, path, "from " + numberText(least) + " to " + numberText(most), json);
  return number;
}

std::size_t choice(const Json& json, const std::string& path, const Names& choices) {
  const auto found = json.is_string() ? std::ranges::find(choices, json.get<std::string>()) : choices.end();
  expect(found != choices.end(), path, "one of " + joined(choices), json);
  return found - choices.begin();
}

void refuseUnknown(const Json& json, const std::string& path, const Names& known) {
  expect(json.is_object(), path, "an object", json);
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (std::ranges::find(known, item.key()) != known.end()) continue;
    throw Error(ErrorCode::option,
                "There is no option \"" + inside(path, item.key()) + "\". The options here are " + joined(known) + ".");
  }
}

std::string inside(const std::string& path, std::string_view name) {
  return (path.empty() ? "" : path + ".") + std::string(name);
}

}  // namespace mircause::reading
