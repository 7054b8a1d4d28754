#pragma once

#include <cstring>
#include <string_view>

#include "base/error.hpp"
#include "base/shapes.hpp"

/// Plain data as bytes, to hash it or to send it to another instance of the same build. It is never saved.
namespace mircause::archive {

/// Receives the bytes of a value, piece by piece.
class Sink {
 public:
  virtual void add(const void* bytes, std::size_t count) = 0;

 protected:
  ~Sink() = default;
};

/// No padding, so that equal values have equal bytes.
template <class T>
concept Raw = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <class T>
concept RawRun = shapes::Text<T> ||
                 (shapes::List<T> && Raw<typename T::value_type> && !std::is_same_v<typename T::value_type, bool>);

template <class T>
void write(Sink& sink, const T& value) {
  if constexpr (Raw<T>) {
    sink.add(&value, sizeof value);
  } else if constexpr (RawRun<T>) {
    write(sink, value.size());
    sink.add(value.data(), value.size() * sizeof(typename T::value_type));
  } else if constexpr (shapes::List<T>) {
    write(sink, value.size());
    for (const auto& item : value) write<typename T::value_type>(sink, item);
  } else if constexpr (shapes::Dictionary<T>) {
    write(sink, value.size());
    for (const auto& [name, item] : value) write(sink, name), write(sink, item);
  } else if constexpr (shapes::Optional<T>) {
    write(sink, value.has_value());
    if (value) write(sink, *value);
  } else if constexpr (shapes::Shared<T>) {
    write(sink, *value);
  } else if constexpr (shapes::Grid<T>) {
    write(sink, value.rows()), write(sink, value.cols());
    sink.add(value.data(), value.size() * sizeof(typename T::Scalar));
  } else {
    boost::pfr::for_each_field(value, [&](const auto& field) { write(sink, field); });
  }
}

inline void take(std::string_view& source, void* bytes, std::size_t count) {
  if (count > source.size()) throw Error(ErrorCode::internal, "A message between workers was cut short.");
  if (count > 0) std::memcpy(bytes, source.data(), count);
  source.remove_prefix(count);
}

/// Takes one value off the front of `source`.
template <class T>
T read(std::string_view& source) {
  T value{};
  if constexpr (Raw<T>) {
    take(source, &value, sizeof value);
  } else if constexpr (RawRun<T>) {
    value.resize(read<std::size_t>(source));
    take(source, value.data(), value.size() * sizeof(typename T::value_type));
  } else if constexpr (shapes::List<T>) {
    value.resize(read<std::size_t>(source));
    for (auto&& item : value) item = read<typename T::value_type>(source);
  } else if constexpr (shapes::Dictionary<T>) {
    for (auto left = read<std::size_t>(source); left > 0; --left) {
      auto& item = value[read<std::string>(source)];
      item = read<typename T::mapped_type>(source);
    }
  } else if constexpr (shapes::Optional<T>) {
    if (read<bool>(source)) value = read<typename T::value_type>(source);
  } else if constexpr (shapes::Shared<T>) {
    using Item = std::remove_const_t<typename T::element_type>;
    value = std::make_shared<Item>(read<Item>(source));
  } else if constexpr (shapes::Grid<T>) {
    const auto rows = read<Index>(source);
    value.resize(rows, read<Index>(source));
    take(source, value.data(), value.size() * sizeof(typename T::Scalar));
  } else {
    boost::pfr::for_each_field(value, [&]<class Field>(Field& field) { field = read<Field>(source); });
  }
  return value;
}

}  // namespace mircause::archive
