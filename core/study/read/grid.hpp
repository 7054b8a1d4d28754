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

}  // namespace mircause
