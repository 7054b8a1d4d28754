#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <string>
#include <vector>

namespace mircause {

using Index = Eigen::Index;

/// All matrices are row-major. Where a matrix may lack data, NaN means "no data".
template <class Scalar>
using Dense = Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

using Matrix = Dense<double>;
using MatrixF = Dense<float>;
/// Zeros and ones.
using Mask = Dense<std::uint8_t>;

using Names = std::vector<std::string>;

}  // namespace mircause
