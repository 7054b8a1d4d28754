#pragma once

#include <memory>
#include <optional>

#include "results/axis.hpp"
#include "results/ranking.hpp"

/// Searching, sorting and paging a table of scored pairs.
namespace mircause {

enum class SortKey { score, specificity, mirna, disease, drug };
constexpr auto enumNames(SortKey) { return std::array{"score", "specificity", "mirna", "disease", "drug"}; }

struct PairQuery {
  /// Text to search for. Empty matches all.
  std::string mirna;
  std::string disease;
  std::string drug;
  bool exact = false;
  /// Empty allows all.
  std::vector<PairStatus> status;
  /// Only pairs from the user's own files.
  bool mine = false;
  /// Of the loci of one miRNA, only the best.
  bool groupLoci = false;
  /// Only the best so many of each `topPer`; 0 keeps all.
  int top = 0;
  /// By default, the table's columns.
  std::optional<Entity> topPer;
  /// What "best" means, and the order within a name when the table is sorted by name.
  bool specific = false;
  /// Best first, or names upwards.
  SortKey sort = SortKey::score;
  bool reverse = false;
  int offset = 0;
  /// 0 gives all that are left.
  int limit = 0;
};

struct PairTable {
  std::shared_ptr<const Axis> rows;
  std::shared_ptr<const Axis> columns;
  std::shared_ptr<const Ranking> ranking;
  /// Other models' rankings of the same pairs, to show beside it.
  std::map<std::string, std::shared_ptr<const Ranking>> others;
};

struct Selection {
  /// Matches before `offset` and `limit`.
  int total = 0;
  std::vector<PackedCell> cells;
};

inline bool wantsSpecificOrder(const PairQuery& query) { return query.specific || query.sort == SortKey::specificity; }

/// `order` is the ranking's own, or its specificOrder() if the query wants that. O(pairs).
Selection selectPairs(const PairTable& table, const std::vector<PackedCell>& order, const PairQuery& query);

}  // namespace mircause
