#include <atomic>
#include <cstdlib>
#include <memory>
#include <new>

#include <LinearMath/btAlignedAllocator.h>
#include <gtest/gtest.h>

#include "engine/sim/simulation.hpp"
#include "support/action_scenario.hpp"
#include "support/fight.hpp"
#include "support/kit_scenario.hpp"
#include "support/nested_scenario.hpp"
#include "support/objective_scenario.hpp"
#include "support/sense_scenario.hpp"

namespace {

std::atomic<long> allocations = 0;

void* counted(std::size_t size) {
  ++allocations;
  return std::malloc(size == 0 ? 1 : size);
}

}  // namespace

// These replace the allocator of this whole test program.
[[gnu::noinline]] void* operator new(std::size_t size) {
  if (void* memory = counted(size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return counted(size);
}
[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
  // The block's own address is kept just before the aligned part.
  std::size_t room = size + static_cast<std::size_t>(alignment);
  void** block = static_cast<void**>(operator new(room + sizeof(void*)));
  void* memory = static_cast<void*>(block + 1);
  std::align(static_cast<std::size_t>(alignment), size, memory, room);
  static_cast<void**>(memory)[-1] = static_cast<void*>(block);
  return memory;
}
[[gnu::noinline]] void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  if (memory != nullptr) std::free(static_cast<void**>(memory)[-1]);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/,
                                       std::align_val_t alignment) noexcept {
  operator delete(memory, alignment);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace infinity::test {
namespace {

TEST(Allocation, NoTickOfAShippedScenarioAllocates) {
  btAlignedAllocSetCustom(counted, std::free);
  for (const std::string name :
       {"duel", "showdown", "monster", "cover", "coop", "horde", "evasion", kit_scenario, objective_scenario,
        action_scenario, sense_scenario, nested_scenario}) {
    const Scenario scenario = load(name);
    // The first match to need a navigation mesh bakes it. The ones that are counted have their own workspace.
    Simulation first(scenario.model());
    first.start(1);
    first.run();
    for (const bool listening : {false, true}) {
      const long before_loading = allocations;
      Simulation simulation(scenario.model());
      simulation.listen(listening);
      simulation.start(1);
      const long before = allocations;
      ASSERT_GT(before, before_loading) << "allocations are not being counted";
      simulation.run();
      EXPECT_EQ(allocations - before, 0) << name;
    }
  }
}

TEST(Allocation, AHostReportsAndReadsWithoutOne) {
  const std::string name = "a_name_too_long_for_a_string_to_hold_in_place";
  Match brains(load("duel"), {.host = {.trace = [](Vec3, Vec3) { return std::nullopt; }}});
  ASSERT_TRUE(brains.add(name, "weaver", brains.combatant(0).team, {}));
  brains.step();
  long before = 0;
  int presses = 0;
  for (int tick = 0; tick < 600; ++tick) {
    if (tick == 1) before = allocations;
    brains.report(name, {.health = 100});
    brains.report(name, "fire", {});
    brains.damage(name, "", -1);
    brains.step();
    const std::size_t index = brains.find(name).value();
    presses += static_cast<int>(brains.combatant(index).alive && brains.decision(index).yaw &&
                                brains.action(index, 1).pressed);
  }
  EXPECT_EQ(allocations - before, 0);
  EXPECT_GT(presses, 0);
}

}  // namespace
}  // namespace infinity::test
