#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

/// The step is refused with a message that holds `words`.
#define CHECK_REFUSED(words, ...) CHECK_THROWS_WITH((__VA_ARGS__), Catch::Matchers::ContainsSubstring(words))
