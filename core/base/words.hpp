#pragma once

#include <string_view>

#include "base/matrix.hpp"

/// Pieces of messages.
namespace mircause {

/// The public name of an enum's value.
template <class Enum>
std::string nameOf(Enum value) {
  return enumNames(value)[static_cast<std::size_t>(value)];
}

std::string joined(const Names& items, std::string_view separator = ", ");

/// Whole numbers in full, others at their shortest.
std::string numberText(double number);

}  // namespace mircause
