#include "engine/model/event_fields.hpp"

#include <array>

namespace infinity {
namespace {

constexpr EventField who{"who", &Event::who, Refers::Combatant};
constexpr EventField team{"team", &Event::team, Refers::Team};
constexpr EventField at{"at", &Event::at};
constexpr EventField target{"target", &Event::target, Refers::Combatant};
constexpr EventField action{"action", &Event::action, Refers::Action};
constexpr EventField by{"by", &Event::by, Refers::Combatant};
constexpr EventField amount{"amount", &Event::amount};
constexpr EventField health{"health", &Event::health};
constexpr EventField effect{"effect", &Event::effect, Refers::Effect};

constexpr auto spawn_fields =
    std::to_array<EventField>({who, team, {"character", &Event::character, Refers::Character}, at});
constexpr auto state_fields = std::to_array<EventField>({who,
                                                         {"from", &Event::from, Refers::State},
                                                         {"to", &Event::to, Refers::State},
                                                         {"because", &Event::because},
                                                         {"path", &Event::path, Refers::State}});
constexpr std::array target_fields{who, target};
constexpr auto pattern_fields =
    std::to_array<EventField>({who, {"pattern", &Event::pattern, Refers::Pattern}});
constexpr auto action_fields = std::to_array<EventField>(
    {who, action, target, {"origin", &Event::origin}, {"direction", &Event::direction}});
constexpr auto reaction_fields =
    std::to_array<EventField>({who, action, {"ally", &Event::ally, Refers::Combatant}});
constexpr auto cover_fields = std::to_array<EventField>({who, {"found", &Event::found}, at});
constexpr auto damage_fields = std::to_array<EventField>({who,
                                                          by,
                                                          action,
                                                          amount,
                                                          health,
                                                          {"headshot", &Event::headshot},
                                                          {"raw", &Event::raw},
                                                          {"absorbed", &Event::absorbed},
                                                          {"crit", &Event::crit},
                                                          {"type", &Event::type, Refers::DamageType},
                                                          effect});
constexpr auto effect_fields = std::to_array<EventField>({who, by, effect, {"stacks", &Event::stacks}});
constexpr std::array heal_fields{who, by, action, amount, health};
constexpr std::array kill_fields{who,
                                 team,
                                 by,
                                 EventField{"by_team", &Event::by_team, Refers::Team},
                                 action,
                                 EventField{"by_kills", &Event::by_kills},
                                 EventField{"by_deaths", &Event::by_deaths}};
constexpr auto box_fields = std::to_array<EventField>(
    {{"box", &Event::box, Refers::Box}, {"solid", &Event::solid}, by, action, amount, health});
constexpr auto end_fields =
    std::to_array<EventField>({{"winner", &Event::winner, Refers::Team}, {"reason", &Event::reason}});

constexpr auto events = std::to_array<EventDescriptor>({
    {"spawn", "a life begins", spawn_fields},
    {"state", "a brain enters a state", state_fields},
    {"target", "a target is chosen or lost", target_fields},
    {"pattern", "a state's pattern begins", pattern_fields},
    {"action", "an action starts", action_fields},
    {"reaction", "a reaction starts its action", reaction_fields},
    {"cover", "a search for cover ends", cover_fields},
    {"damage", "`who` is hurt", damage_fields},
    {"heal", "`who` is healed", heal_fields},
    {"kill", "`who` dies", kill_fields},
    {"end", "the match is over", end_fields},
    {"effect", "an effect on `who` is applied or, with `stacks` 0, ends", effect_fields},
    {"box", "a named box is hit, opens or shuts", box_fields},
});
static_assert(events.size() == static_cast<std::size_t>(EventKind::Box) + 1);

constexpr std::array impact_fields{who, action, target, at, EventField{"normal", &Event::normal}};
constexpr EventDescriptor impact_event{"impact", "an attack meets something", impact_fields};

}  // namespace

std::span<const EventDescriptor> event_descriptors() {
  return events;
}

const EventDescriptor& descriptor_of(EventKind kind) {
  return kind == EventKind::Impact ? impact_event : events[static_cast<std::size_t>(kind)];
}

}  // namespace infinity
