#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "infinity/event.hpp"
#include "tools/report/table.hpp"

namespace infinity {

/// The kills and state changes of a match, for a person. Unless it is told to keep everything, it shows as
/// much as fits a few screens: every change, or else each combatant's first entry into each state, or else
/// each team's first for each character; and every kill, or else the first ones with a count of the rest.
class Timeline {
 public:
  explicit Timeline(bool everything) : everything_(everything) {}

  /// Whether `add` has a use for events of that kind.
  static bool wants(EventKind kind) {
    return kind == EventKind::Spawn || kind == EventKind::State || kind == EventKind::Kill;
  }

  void add(const Event& event);

  std::string text(const std::vector<std::string>& teams, const Palette& palette) const;

  /// Whether `text` leaves anything out.
  bool abridged() const;

 private:
  struct Line {
    std::size_t order = 0;
    double time = 0;
    std::string who;
    std::string team;
    Cell what;
    std::string why;
  };

  /// Kills beyond those that get a line each, in a stretch of time.
  struct Stretch {
    std::size_t order = 0;                      ///< of its last kill
    double time = 0;                            ///< of its last kill
    std::map<std::string, std::size_t> losses;  ///< by team
  };

  void add_change(const Event& event);
  void add_kill(const Event& event);
  void add_to_summary(const Event& event);
  bool sums_up_kills() const;
  void keep(std::vector<Line>& lines, const Line& line) const;
  const std::vector<Line>& shown_changes() const;
  std::string omissions() const;

  bool everything_;
  std::size_t events_ = 0;
  std::size_t change_count_ = 0;
  std::size_t kill_count_ = 0;
  std::map<std::string, std::pair<std::string, std::string>> team_and_character_;
  std::set<std::vector<std::string>> entered_;
  std::vector<Line> changes_;
  std::vector<Line> combatant_firsts_;
  std::vector<Line> character_firsts_;
  std::vector<Line> kills_;
  double stretch_seconds_ = 1;
  std::map<std::size_t, Stretch> stretches_;
};

}  // namespace infinity
