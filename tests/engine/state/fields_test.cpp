#include <set>

#include <gtest/gtest.h>

#include "engine/state/field_hash.hpp"

namespace infinity::test {

// One struct as it was released, and as it is after it has grown.

struct Released {
  double health = 5;
  std::array<std::uint32_t, 5> draws{1, 2, 3, 4, 5};
};

void for_each_field(Of<Released> auto& released, auto&& visit) {
  auto& [health, draws] = released;
  visit("health", health);
  visit("draws", draws);
}

struct Grown {
  double health = 5;
  std::vector<double> pools;
  std::array<std::uint32_t, 7> draws{1, 2, 3, 4, 5};
  Ticks stunned = long_ago;
  Ticks slowed = long_ago;
  Wound shove;
  double overkill = 0;
};

void for_each_field(Of<Grown> auto& grown, auto&& visit) {
  auto& [health, pools, draws, stunned, slowed, shove, overkill] = grown;
  visit("health", health);
  visit_added(visit, "pools", pools);
  visit_extended(visit, "draws", draws, 5);
  visit_added(visit, "stunned", stunned, long_ago);
  visit_added(visit, "slowed", slowed, long_ago);
  visit_added(visit, "shove", shove);
  visit_unhashed(visit, "overkill", overkill);
}

struct Incomplete {
  std::vector<Vec2> kept;
  double forgotten = 0;
};

void for_each_field(Of<Incomplete> auto& incomplete, auto&& visit) {
  auto& [kept, forgotten] = incomplete;
  visit("kept", kept);
  visit("forgotten", kept);
}

namespace {

TEST(StableHash, UnusedFieldsStreamsAndCountersChangeNothing) {
  EXPECT_EQ(hash_fields(Grown{}), hash_fields(Released{}));
  EXPECT_EQ(hash_fields(Grown{.overkill = 370}), hash_fields(Released{}));
}

TEST(StableHash, EachFieldOrStreamThatIsUsedGivesItsOwnHash) {
  const std::vector<Grown> used{{},
                                {.pools = {0}},
                                {.draws = {1, 2, 3, 4, 5, 1}},
                                {.draws = {1, 2, 3, 4, 5, 0, 1}},
                                {.stunned = 0},
                                {.slowed = 0},
                                {.shove = {.tick = 0}}};
  std::set<std::uint64_t> hashes;
  for (const Grown& grown : used) hashes.insert(hash_fields(grown));
  EXPECT_EQ(hashes.size(), used.size());
}

struct AnyMember {
  template <class T>
  operator T() const {
    return {};
  }
};

/// The most initialisers that the struct takes.
template <class Struct, class... Members>
constexpr std::size_t member_count() {
  if constexpr (requires { Struct{Members{}..., AnyMember{}}; }) {
    return member_count<Struct, Members..., AnyMember>();
  } else {
    return sizeof...(Members);
  }
}

/// Adds the path of each struct under T that does not visit each member once, under a name of its own.
template <class T>
void find_incomplete(const std::string& path, std::vector<std::string>& found) {
  if constexpr (requires { typename T::value_type; }) {
    find_incomplete<typename T::value_type>(path, found);
  } else if constexpr (std::is_class_v<T> && !std::is_same_v<T, CurrentStats>) {  // those are derived
    const T value{};
    std::set<const void*> members;
    std::set<std::string> names;
    for_each_field(value, [&]<class Member>(const char* name, const Member& member) {
      members.insert(&member);
      names.insert(name);
      find_incomplete<Member>(path + '.' + name, found);
    });
    if (members.size() != member_count<T>() || names.size() != members.size()) found.push_back(path);
  }
}

TEST(Fields, EveryMemberOfStateIsVisited) {
  std::vector<std::string> found;
  find_incomplete<State>("state", found);
  find_incomplete<Incomplete>("planted", found);
  EXPECT_EQ(found, std::vector<std::string>{"planted"});
}

}  // namespace
}  // namespace infinity::test
