#include "api/option_rules.hpp"

#include "base/words.hpp"

namespace mircause {

const OptionRule& ruleFor(std::span<const OptionRule> rules, const std::string& pattern) {
  const auto found = std::ranges::find(rules, pattern, &OptionRule::path);
  if (found == rules.end()) throw Error(ErrorCode::internal, "The option " + pattern + " has no rule.");
  return *found;
}

void checkRange(const OptionRule& rule, const std::string& path, const Json& value) {
  if (!value.is_number() || (value.get<double>() >= rule.least && value.get<double>() <= rule.most)) return;
  reading::expect(false, path, "from " + numberText(rule.least) + " to " + numberText(rule.most), value);
}

}  // namespace mircause
