#include "pipeline/job.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace mircause;

namespace {

struct Mixed {
  std::map<std::string, std::vector<int>> lists;
  Matrix matrix;
  std::optional<int> last;
  std::vector<bool> flags;
};

int calls = 0;

Mixed widen(Mixed value, int number) {
  ++calls;
  value.lists["numbers"].push_back(number);
  value.matrix = Matrix::Constant(2, 3, number);
  value.flags.push_back(true);
  value.last = number;
  return value;
}

double addUp(const Parts<Mixed>& parts) {
  double sum = 0;
  for (const auto& part : parts)
    sum += part->matrix.sum() * part->last.has_value() + part->lists.at("numbers").size() + part->flags.size();
  return sum;
}

Stage<double> graph(int number) {
  const Stage<Mixed> first = task<widen>("first", Mixed{}, 1);
  return task<addUp>("last", gather<Mixed>({task<widen>("left", first, 2), task<widen>("right", first, number)}));
}

}  // namespace

TEST_CASE("a stage is computed once, and again only where its inputs changed") {
  Cache cache;
  calls = 0;
  CHECK(*Job(cache).get(graph(3)) == 38);
  CHECK(*Job(cache).get(graph(3)) == 38);
  CHECK(calls == 3);
  CHECK(*Job(cache).get(graph(4)) == 44);
  CHECK(calls == 4);
}

TEST_CASE("tasks sent away give the same result, side by side, even with no cache") {
  Cache cache;
  cache.setBudget(0);
  Job job(cache, true);
  std::vector<std::size_t> rounds;
  calls = 0;
  std::shared_ptr<const double> result;
  while (!result) {
    job.restart();
    try {
      result = job.get(graph(3));
    } catch (const Waiting&) {
      rounds.push_back(job.ready().size());
      for (const ReadyTask& ready : job.ready()) job.deliver(ready.key, runTask(job.pack(ready.key)));
    }
  }
  CHECK(*result == 38);
  CHECK(rounds == std::vector<std::size_t>{1, 2, 1});
  CHECK(calls == 3);
  CHECK(cache.bytes() == 0);
}

TEST_CASE("a full cache keeps what was slow to compute, and what was just used") {
  Cache cache;
  cache.setBudget(25'000);
  const auto add = [&](double filling, double seconds) {
    const NodePointer node = Stage<Matrix>(Matrix::Constant(1, 1000, filling)).node();
    cache.insert(*node, node->constant, seconds);
    return node->key;
  };
  const Key slow = add(1, 5), quick = add(2, 0.01), later = add(3, 0.01), latest = add(4, 0);
  CHECK(cache.find(quick) == nullptr);
  for (const Key& key : {slow, later, latest}) CHECK(cache.find(key) != nullptr);
}
