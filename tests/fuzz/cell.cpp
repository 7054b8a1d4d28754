// The readers of one cell never fail, and what they give reads back as itself.
#include <cmath>
#include <cstdint>

#include "require.hpp"
#include "study/layout/cell_kind.hpp"
#include "study/names/disease_keys.hpp"
#include "study/names/mirna_name.hpp"
#include "study/text/numbers.hpp"

using namespace mircause;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Text cell(reinterpret_cast<const char*>(data), size);
  for (const DecimalMark mark : {DecimalMark::unknown, DecimalMark::point, DecimalMark::comma}) {
    require(!std::isnan(readNumber(cell, mark).value_or(0)), "a number is not NaN");
  }
  for (MirnaName name : parseMirnas(cell)) {
    if (name.species.empty()) name.species = "hsa";
    const auto again = parseMirna(name.spelled());
    require(!name.regular || size > 40 || (again && again->withArm() == name.withArm()),
            "a miRNA name reads back as itself");
  }
  if (const auto cid = parseCid(cell, true)) require(parseCid(*cid, false) == cid, "a CID reads back as itself");
  require(!wordKey(cell).empty(), "a name has a key");
  ruleKey(cell);
  kindOf(cell);
  looksLikeSymbol(cell);
  readDirection(cell);
  speciesPrefix(cell);
  return 0;
}
