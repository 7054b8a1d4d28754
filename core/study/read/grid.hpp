#pragma once

#include "study/read/input.hpp"

namespace mircause {

/// A matrix with its names as typed, turned so that its rows are what its role's rows are. NaN means no data.
struct Grid {
  /// A line of the file and the row, the column or the one cell that it holds. -1 stands for all.
  struct Place {
    int line = 0;
    int row = -1;
    int column = -1;
    bool duplicate = false;
  };

  Cells rows;
  Cells columns;
  Matrix values;
  std::vector<Place> places;
};

/// Reads a matrix, or three columns that stand for one. Refuses by cell any value that does not suit the role.
Grid readGrid(Input& input);

/// The part of `readGrid` that reads a matrix, the way round that the file has it.
Grid readMatrix(Input& input);

/// All NaN. Refuses a size past the limit.
Matrix emptyMatrix(const Input& input, std::size_t rows, std::size_t columns);

}  // namespace mircause
