#include "engine/brain/tokens.hpp"

#include <algorithm>
#include <tuple>

#include "engine/state/kit_scratch.hpp"

namespace infinity {
namespace {

auto queue_of(const TokenLedger::Entry& entry) {
  return std::tie(entry.team, entry.name, entry.target);
}

bool is_ahead(const TokenLedger::Entry& a, const TokenLedger::Entry& b) {
  return std::tie(a.team, a.name, a.target, a.need, a.since, a.rank) <
         std::tie(b.team, b.name, b.target, b.need, b.since, b.rank);
}

void list_claims(const World& world, Slot slot, TokenLedger& ledger) {
  using enum TokenLedger::Need;
  Combatant& self = world.state.roster[slot];
  const LifeId target = living(world.state, self.mind.target) != nullptr ? self.mind.target : LifeId{};
  for (std::int32_t token = 0; token < std::ssize(self.mind.tokens); ++token) {
    TokenClaim& claim = self.mind.tokens[token];
    if (claim.against != target) claim = {.against = target};
    if (target.slot == none) continue;
    const auto need = claim.held ? Holds : claim.wanted_until >= world.state.tick ? Waits : Nothing;
    ledger.entries.push_back({self.team, type_of(world.model, self).brain.tokens[token].id, target.slot, need,
                              claim.since, self.rank, slot, token});
  }
}

}  // namespace

[[gnu::noinline]] void deal_tokens(World& world) {
  TokenLedger& ledger = world.kits->tokens;
  if (ledger.places.empty()) return;
  ledger.entries.clear();
  ledger.taken.clear();
  for (const Slot slot : world.state.by_name) {
    if (world.state.roster[slot].alive) list_claims(world, slot, ledger);
  }
  std::sort(ledger.entries.begin(), ledger.entries.end(), is_ahead);
  const TokenLedger::Entry* previous = nullptr;
  for (const TokenLedger::Entry& entry : ledger.entries) {
    if (previous == nullptr || queue_of(*previous) != queue_of(entry)) ledger.taken.push_back(0);
    previous = &entry;
    const Brain& brain = type_of(world.model, world.state.roster[entry.slot]).brain;
    const bool is_offered =
        entry.need == TokenLedger::Need::Waits && ledger.taken.back() < brain.tokens[entry.token].limit;
    if (is_offered || entry.need == TokenLedger::Need::Holds) ++ledger.taken.back();
    ledger.places[entry.slot][entry.token] = {ledger.taken.size() - 1, is_offered};
  }
}

bool can_have_token(const Senses& senses, std::int32_t token) {
  if (senses.target() == nullptr || !senses.self().alive) return false;
  const TokenLedger& ledger = senses.world().kits->tokens;
  const TokenLedger::Place& place = ledger.places[senses.slot()][token];
  return senses.self().mind.tokens[token].held || place.is_offered ||
         ledger.taken[place.queue] < senses.type().brain.tokens[token].limit;
}

void wait_for_token(World& world, const Senses& senses, std::int32_t token, Ticks patience) {
  if (senses.target() == nullptr) return;
  TokenClaim& claim = world.state.roster[senses.slot()].mind.tokens[token];
  if (claim.since == long_ago) claim.since = world.state.tick;
  claim.wanted_until = std::max(claim.wanted_until, world.state.tick + patience);
}

void take_token(World& world, Slot slot, std::int32_t token) {
  TokenClaim& claim = world.state.roster[slot].mind.tokens[token];
  if (claim.held) return;
  TokenLedger& ledger = world.kits->tokens;
  TokenLedger::Place& place = ledger.places[slot][token];
  if (!place.is_offered) ++ledger.taken[place.queue];
  place.is_offered = false;
  claim = {.against = claim.against, .held = true, .since = world.state.tick};
}

void release_tokens(World& world, Slot slot) {
  Combatant& self = world.state.roster[slot];
  const Brain& brain = type_of(world.model, self).brain;
  const std::vector<StateIndex>& path = brain.states[self.mind.state].path;
  for (std::int32_t token = 0; token < std::ssize(self.mind.tokens); ++token) {
    TokenClaim& claim = self.mind.tokens[token];
    const auto has_it = [&](StateIndex state) { return brain.states[state].token == token; };
    if (claim.held && std::none_of(path.begin(), path.end(), has_it)) claim = {.against = claim.against};
  }
}

}  // namespace infinity
