#pragma once

#include <boost/pfr.hpp>
#include <map>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include "base/matrix.hpp"

/// The shapes that plain data is made of. Archives, JSON, TypeScript types and option checks all walk these.
namespace mircause::shapes {

template <class T, template <class...> class Template>
inline constexpr bool isInstance = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isInstance<Template<Arguments...>, Template> = true;

template <class T>
concept Text = std::is_same_v<T, std::string>;
template <class T>
concept List = isInstance<T, std::vector>;
template <class T>
concept Optional = isInstance<T, std::optional>;
template <class T>
concept Shared = isInstance<T, std::shared_ptr>;
template <class T>
concept Dictionary = isInstance<T, std::map>;
template <class T>
concept Grid = std::is_same_v<T, Dense<typename T::Scalar>>;

/// Calls visit(name, field) for each field of an aggregate.
template <class T, class Visit>
void forEachField(T& value, Visit visit) {
  static constexpr auto names = boost::pfr::names_as_array<std::remove_const_t<T>>();
  boost::pfr::for_each_field(value, [&](auto& field, std::size_t index) { visit(names[index], field); });
}

}  // namespace mircause::shapes
