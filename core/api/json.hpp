#pragma once

#include <limits>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/shapes.hpp"

/// Plain data to and from JSON, by the names of its fields. A matrix is a list of rows, and NaN is null.
namespace mircause {

using Json = nlohmann::ordered_json;

template <class T>
Names choicesOf() {
  constexpr auto names = enumNames(T{});
  return {names.begin(), names.end()};
}

template <class T>
Json toJson(const T& value) {
  if constexpr (std::is_enum_v<T>) {
    return enumNames(value)[static_cast<std::size_t>(value)];
  } else if constexpr (std::is_arithmetic_v<T> || shapes::Text<T> || std::is_same_v<T, Json>) {
    return value;
  } else if constexpr (shapes::Optional<T>) {
    return value ? toJson(*value) : Json();
  } else if constexpr (shapes::List<T>) {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(toJson<typename T::value_type>(item));
    return list;
  } else if constexpr (shapes::Grid<T>) {
    Json rows = Json::array();
    for (const auto& row : value.rowwise()) rows.push_back(toJson(std::vector<double>(row.begin(), row.end())));
    return rows;
  } else {
    Json object = Json::object();
    const auto add = [&](std::string_view name, const auto& field) {
      if (Json json = toJson(field); !json.is_null()) object[std::string(name)] = std::move(json);
    };
    if constexpr (shapes::Dictionary<T>) {
      for (const auto& [name, item] : value) add(name, item);
    } else {
      shapes::forEachField(value, add);
    }
    return object;
  }
}

namespace reading {

/// Each of these names `path` in the Error that it throws.
void expect(bool holds, const std::string& path, const std::string& expected, const Json& found);
double wholeNumber(const Json& json, const std::string& path, double least, double most);
std::size_t choice(const Json& json, const std::string& path, const Names& choices);
void refuseUnknown(const Json& json, const std::string& path, const Names& known);
std::string inside(const std::string& path, std::string_view name);

}  // namespace reading

/// Overwrites what `json` gives and keeps the rest of `value`. Unknown fields and wrong types are refused.
template <class T>
void fromJson(const Json& json, T& value, const std::string& path) {
  using namespace reading;
  if constexpr (std::is_enum_v<T>) {
    value = static_cast<T>(choice(json, path, choicesOf<T>()));
  } else if constexpr (std::is_same_v<T, bool>) {
    expect(json.is_boolean(), path, "true or false", json);
    value = json.get<bool>();
  } else if constexpr (std::is_integral_v<T>) {
    value = static_cast<T>(wholeNumber(json, path, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
  } else if constexpr (std::is_floating_point_v<T>) {
    expect(json.is_number(), path, "a number", json);
    value = static_cast<T>(json.get<double>());
  } else if constexpr (shapes::Text<T>) {
    expect(json.is_string(), path, "text", json);
    value = json.get<std::string>();
  } else if constexpr (shapes::Optional<T>) {
    value = typename T::value_type{};
    fromJson(json, *value, path);
  } else if constexpr (shapes::List<T>) {
    expect(json.is_array(), path, "a list", json);
    value.clear();
    for (const Json& entry : json) {
      typename T::value_type item{};
      fromJson(entry, item, path);
      value.push_back(std::move(item));
    }
  } else if constexpr (shapes::Grid<T>) {
    std::vector<std::vector<typename T::Scalar>> rows;
    fromJson(json, rows, path);
    value.resize(rows.size(), rows.empty() ? 0 : rows[0].size());
    for (Index row = 0; row < value.rows(); ++row) {
      expect(std::ssize(rows[row]) == value.cols(), path, "rows of one length", json);
      std::ranges::copy(rows[row], value.data() + row * value.cols());
    }
  } else if constexpr (shapes::Dictionary<T>) {
    expect(json.is_object(), path, "an object", json);
    for (auto item = json.begin(); item != json.end(); ++item) {
      fromJson(*item, value[item.key()], inside(path, item.key()));
    }
  } else {
    Names known;
    shapes::forEachField(value, [&](std::string_view name, auto& field) {
      const auto found = json.find(known.emplace_back(name));
      if (found != json.end()) fromJson(*found, field, inside(path, name));
    });
    refuseUnknown(json, path, known);
  }
}

}  // namespace mircause
