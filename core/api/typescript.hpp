#pragma once

#include "api/json.hpp"
#include "base/words.hpp"
#include "pipeline/stage.hpp"

/// The TypeScript types of what toJson() writes, so that the package keeps no second list of fields.
namespace mircause {

/// Declarations by type name.
using Declarations = std::map<std::string, std::string>;

/// Declares the type that erased::nameOf() calls `signature`, and returns its plain name. No two types may share one.
std::string declare(Declarations& declarations, std::string_view signature, const std::string& definition);

template <class T>
std::string typescriptOf(Declarations& declarations) {
  if constexpr (std::is_same_v<T, bool>) {
    return "boolean";
  } else if constexpr (std::is_arithmetic_v<T>) {
    return "number";
  } else if constexpr (shapes::Text<T>) {
    return "string";
  } else if constexpr (std::is_same_v<T, Json>) {
    return "unknown";
  } else if constexpr (shapes::Optional<T>) {
    return typescriptOf<typename T::value_type>(declarations);
  } else if constexpr (shapes::List<T>) {
    return typescriptOf<typename T::value_type>(declarations) + "[]";
  } else if constexpr (shapes::Grid<T>) {
    return "number[][]";
  } else if constexpr (shapes::Dictionary<T>) {
    return "Record<string, " + typescriptOf<typename T::mapped_type>(declarations) + ">";
  } else if constexpr (std::is_enum_v<T>) {
    return declare(declarations, erased::nameOf<T>(), "\"" + joined(choicesOf<T>(), "\" | \"") + "\"");
  } else {
    std::string fields;
    const T sample{};
    shapes::forEachField(sample, [&]<class Field>(std::string_view name, const Field&) {
      fields.append("  ").append(name).append(shapes::Optional<Field> ? "?: " : ": ");
      fields.append(typescriptOf<Field>(declarations)).append(";\n");
    });
    return declare(declarations, erased::nameOf<T>(), fields.empty() ? "Record<string, never>" : "{\n" + fields + "}");
  }
}

}  // namespace mircause
