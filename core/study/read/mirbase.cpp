#include "study/read/mirbase.hpp"

#include <unordered_map>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "study/names/mirna_name.hpp"

namespace mircause {
namespace {

void addBases(const Input& input, int line, std::string& sequence) {
  for (char base : input.document.line(line)) {
    if (base == ' ' || base == '\t') continue;
    if (isLower(base)) base = static_cast<char>(base - 'a' + 'A');
    if (Text("ACGUTNRYKMSWBDHV").find(base) == Text::npos) {
      input.fail(line, quote(input.document.line(line)) + " is not an RNA or DNA sequence.");
    }
    sequence += base == 'T' ? 'U' : base;
  }
  if (std::ssize(sequence) > limits.sequenceLength) {
    throw Error(ErrorCode::limit, sentence(input.label(), ", line ", line + 1, ": the sequence has more than ",
                                           limits.sequenceLength, " letters, which is the limit."));
  }
}

std::vector<MirnaRecord> readFasta(Input& input) {
  std::vector<MirnaRecord> records;
  for (int line = 0; line < input.document.lines(); ++line) {
    const Text text = trim(input.document.line(line));
    if (text.empty() || text[0] == ';' || text[0] == '#') continue;
    if (text[0] == '>') {
      const Cells words = pieces(text.substr(1), " \t|");
      records.push_back({line, cellAt(words, 0), cellAt(words, 1), input.role() == Role::matures});
    } else if (records.empty()) {
      input.fail(line, "a sequence comes before the first name.");
    } else {
      addBases(input, line, records.back().sequence);
    }
  }
  std::erase_if(records, [&](const MirnaRecord& record) {
    const bool incomplete = record.name.empty() || record.sequence.empty();
    if (incomplete) input.leaveOut(record.line, "lacks a name or a sequence");
    return incomplete;
  });
  return records;
}

Text attribute(Text attributes, Text key) {
  for (Text item : pieces(attributes, ";")) {
    if (skipPrefix(item, key)) return item;
  }
  return {};
}

std::vector<MirnaRecord> readGff(Input& input) {
  std::vector<MirnaRecord> records;
  std::unordered_map<Text, Text> nameOfId;
  input.forEachRow([&](int line, const Cells& cells) {
    const auto start = wholeNumber(cellAt(cells, 3));
    const auto end = wholeNumber(cellAt(cells, 4));
    if (cells.size() < 9 || !start || !end)
      input.fail(line, "a GFF3 line has nine cells, of which the fourth and fifth are positions.");
    MirnaRecord record{line, attribute(cells[8], "Name="), attribute(cells[8], "Alias="), cells[2] == "miRNA"};
    if (record.name.empty() || !isOneOf(cells[2], "miRNA miRNA_primary_transcript pre_miRNA")) {
      return input.leaveOut(line, "not a named miRNA");
    }
    if (record.mature) {
      record.precursor = attribute(cells[8], "Derives_from=");
    } else {
      record.locus = Locus{std::string(cells[0]), *start, *end, cells[6] != "-"};
      nameOfId[attribute(cells[8], "ID=")] = record.name;
    }
    records.push_back(std::move(record));
  });
  for (MirnaRecord& record : records) {
    if (!record.precursor.empty()) record.precursor = nameOfId[record.precursor];
  }
  return records;
}

std::vector<MirnaRecord> readAliases(Input& input) {
  std::vector<MirnaRecord> records;
  input.forEachRow([&](int line, const Cells& cells) {
    const Text text = trim(input.document.line(line));
    const Text history = text.substr(std::min(cells[0].size(), text.size()));
    Cells names = pieces(history, ";\t");
    std::erase_if(names, [](Text name) { return !contains(name, "-"); });
    if (names.empty() || !parseAccession(cells[0])) return input.leaveOut(line, "lacks an accession or a name");
    records.push_back(
        {.line = line, .name = names.back(), .accession = cells[0], .mature = cells[0].size() > 9, .history = history});
  });
  return records;
}

}  // namespace

std::vector<MirnaRecord> readMirnaRecords(Input& input) {
  if (input.layout.shape == Shape::fasta) return readFasta(input);
  return input.layout.shape == Shape::gff ? readGff(input) : readAliases(input);
}

}  // namespace mircause
