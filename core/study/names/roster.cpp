#include "study/names/roster.hpp"

#include <utility>

namespace mircause {

Roster::Entry& Roster::entryOf(Text typed) {
  if (const auto known = entries_.find(typed); known != entries_.end()) return known->second;
  Entry entry;
  const auto choice = choices_.find(std::string(typed));
  entry.chosen = choice != choices_.end();
  if (typed.empty()) {
    entry.resolution.why = "has no name";
  } else if (!entry.chosen) {
    entry.resolution = rules_(typed);
  } else if (const std::string name = tidy(choice->second); name.empty()) {
    entry.resolution.why = "left out by choice";
  } else {
    entry.resolution = {{name}, choice->second == typed ? "kept by choice" : "chosen"};
  }
  return entries_.emplace(typed, std::move(entry)).first->second;
}

void Roster::mention(Text typed, const Input& input) {
  Entry& entry = entryOf(typed);
  entry.uses += !typed.empty();
  entry.own |= !input.isReference();
}

void Roster::admit(Text typed, const Input& input) {
  mention(typed, input);
  Entry& entry = entryOf(typed);
  if (std::exchange(entry.lastAdmitted, &input) == &input) return;
  given_[&input].insert(entry.resolution.names.begin(), entry.resolution.names.end());
}

Names Roster::admitted() const {
  Names names;
  for (const auto& [input, given] : given_) names.insert(names.end(), given.begin(), given.end());
  sortDistinct(names);
  return names;
}

const std::vector<int>& Roster::positions(Text typed) {
  Entry& entry = entryOf(typed);
  if (!entry.positions) {
    entry.positions.emplace();
    for (const std::string& name : entry.resolution.names) {
      if (const int position = positionIn(names_, name); position >= 0) entry.positions->push_back(position);
    }
  }
  return *entry.positions;
}

Text Roster::absence(Text typed) {
  const Resolution& resolution = resolve(typed);
  return resolution.names.empty() ? Text(resolution.why) : "not in the study";
}

Names Roster::established() const {
  Names names;
  const std::set<std::string>* largest = nullptr;
  for (const auto& [input, given] : given_) {
    if (input->isReference() || input->layout.shape == Shape::grid)
      names.insert(names.end(), given.begin(), given.end());
    if (!largest || given.size() > largest->size() || (given.size() == largest->size() && given < *largest))
      largest = &given;
  }
  if (names.empty() && largest) names.assign(largest->begin(), largest->end());
  sortDistinct(names);
  return names;
}

NamesReport Roster::report(const Suggest& suggest) const {
  NamesReport report{static_cast<int>(names_.size())};
  const Names known = established();
  for (const auto& [typed, entry] : entries_) {
    if (entry.uses == 0) continue;
    const Resolution& resolution = entry.resolution;
    NameReport name{typed, resolution.names, resolution.why, resolution.alternatives, entry.uses};
    for (const std::string& became : name.became) {
      const bool isNew = positionIn(names_, became) >= 0 && positionIn(known, became) < 0;
      name.isNew |= isNew;
      if (!entry.own || entry.chosen || !(resolution.doubtful || isNew)) continue;
      for (const std::string& near : suggest(became)) {
        if (near != became && std::ranges::count(name.alternatives, near) == 0) name.alternatives.push_back(near);
      }
    }
    const bool suspect = resolution.doubtful || name.became.empty() || (name.isNew && !name.alternatives.empty());
    name.needsLook = suspect && entry.own && !entry.chosen;
    report.names.push_back(std::move(name));
  }
  std::ranges::sort(report.names, {}, &NameReport::typed);
  std::map<Text, Names> typedAs;
  for (const NameReport& name : report.names) {
    for (const std::string& became : name.became) typedAs[became].push_back(name.typed);
  }
  for (const auto& [name, typed] : typedAs) {
    if (typed.size() > 1) report.merged.push_back({std::string(name), typed});
  }
  return report;
}

}  // namespace mircause
