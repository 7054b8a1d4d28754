#pragma once

#include <functional>
#include <set>
#include <unordered_map>

#include "study/read/input.hpp"

namespace mircause {

/// What the rules make of a typed name.
struct Resolution {
  /// None if it is left out.
  Names names;
  /// Empty if it stays as it is.
  std::string why;
  Names alternatives;
  /// The rules or the reference files do not know it.
  bool doubtful = false;
};

/// A hash table that can be asked with a view.
struct TextHash : std::hash<Text> {
  using is_transparent = void;
};
template <class Value>
using TextMap = std::unordered_map<std::string, Value, TextHash, std::equal_to<>>;

/// The miRNAs, the diseases or the drugs of a study. Typed names are admitted, then the list is settled, and from then
/// on typed names have positions in it.
class Roster {
 public:
  using Rules = std::function<Resolution(Text typed)>;
  /// Near matches for a name among the `established` ones.
  using Suggest = std::function<Names(const std::string& name)>;

  Roster(const std::map<std::string, std::string>& choices, Rules rules)
      : choices_(choices), rules_(std::move(rules)) {}

  const Resolution& resolve(Text typed) { return entryOf(typed).resolution; }
  /// Makes its names the study's, or only puts it in the report if it is left out.
  void admit(Text typed, const Input& input);
  /// Puts it in the report, but adds no name.
  void mention(Text typed, const Input& input);
  [[nodiscard]] Names admitted() const;

  void settle() { names_ = admitted(); }
  [[nodiscard]] const Names& names() const { return names_; }
  /// Those of its names that the study has.
  const std::vector<int>& positions(Text typed);
  /// Why it has no position.
  Text absence(Text typed);

  /// The names of the reference study and the matrices, or without those, of the file that has the most.
  [[nodiscard]] Names established() const;
  [[nodiscard]] NamesReport report(const Suggest& suggest) const;

 private:
  struct Entry {
    Resolution resolution;
    std::optional<std::vector<int>> positions;
    int uses = 0;
    bool chosen = false;
    /// A file of the user's own has it.
    bool own = false;
    const Input* lastAdmitted = nullptr;
  };

  Entry& entryOf(Text typed);

  const std::map<std::string, std::string>& choices_;
  Rules rules_;
  TextMap<Entry> entries_;
  std::map<const Input*, std::set<std::string>> given_;
  Names names_;
};

}  // namespace mircause
