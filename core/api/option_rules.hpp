#pragma once

#include <span>

#include "api/json.hpp"
#include "pipeline/option_rule.hpp"

/// Checks options against their rules, and describes them to the command's help and the page's forms.
namespace mircause {

enum class OptionKind { flag, integer, number, choice, text, list };
constexpr auto enumNames(OptionKind) { return std::array{"flag", "integer", "number", "choice", "text", "list"}; }

struct OptionInfo {
  /// Such as "embedding.dimensions". A "*" stands for any name.
  std::string path;
  std::string label;
  std::string help;
  OptionKind kind = OptionKind::number;
  /// Absent where the default depends on the data.
  std::optional<Json> byDefault;
  double least = 0;
  double most = 0;
  Names choices;
};

/// Calls visit(pattern, path, field) for each single option. The pattern has "*" where the path has a map's key.
template <class T, class Visit>
void forEachOption(const T& value, const std::string& pattern, const std::string& path, bool blank, Visit visit) {
  using reading::inside;
  if constexpr (shapes::Dictionary<T>) {
    if (blank) forEachOption(typename T::mapped_type{}, inside(pattern, "*"), path, blank, visit);
    for (const auto& [name, item] : value) forEachOption(item, inside(pattern, "*"), inside(path, name), blank, visit);
  } else if constexpr (std::is_aggregate_v<T>) {
    shapes::forEachField(value, [&](std::string_view name, const auto& field) {
      forEachOption(field, inside(pattern, name), inside(path, name), blank, visit);
    });
  } else {
    visit(pattern, path, value);
  }
}

/// Every option must have a rule.
const OptionRule& ruleFor(std::span<const OptionRule> rules, const std::string& pattern);
void checkRange(const OptionRule& rule, const std::string& path, const Json& value);

template <class T>
void checkOptions(const T& options, std::span<const OptionRule> rules) {
  forEachOption(options, "", "", false, [&](const std::string& pattern, const std::string& path, const auto& field) {
    checkRange(ruleFor(rules, pattern), path, toJson(field));
  });
}

template <class T>
void describeKind(OptionInfo& info) {
  using enum OptionKind;
  if constexpr (shapes::Optional<T>) {
    describeKind<typename T::value_type>(info);
  } else if constexpr (std::is_enum_v<T>) {
    info.kind = choice;
    info.choices = choicesOf<T>();
  } else {
    info.kind = std::is_same_v<T, bool> ? flag
                : std::is_integral_v<T> ? integer
                : shapes::Text<T>       ? text
                : shapes::List<T>       ? list
                                        : number;
  }
}

template <class T>
std::vector<OptionInfo> describeOptions(std::span<const OptionRule> rules) {
  std::vector<OptionInfo> all;
  forEachOption(T{}, "", "", true,
                [&]<class Field>(const std::string& pattern, const std::string&, const Field& field) {
                  const OptionRule& rule = ruleFor(rules, pattern);
                  OptionInfo& info = all.emplace_back(OptionInfo{.path = pattern,
                                                                 .label = rule.label,
                                                                 .help = rule.help,
                                                                 .byDefault = toJson(field),
                                                                 .least = rule.least,
                                                                 .most = rule.most});
                  describeKind<Field>(info);
                });
  return all;
}

}  // namespace mircause
