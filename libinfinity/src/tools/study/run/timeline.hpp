#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "infinity/run.hpp"

namespace infinity {

/// Makes a Timeline from a match's events. Unless it is to be full, its memory does not grow with their
/// number.
class TimelineBuilder {
 public:
  explicit TimelineBuilder(bool full) : full_(full) {}

  /// Whether `add` has a use for events of that kind.
  static bool wants(EventKind kind) {
    return kind == EventKind::Spawn || kind == EventKind::State || kind == EventKind::Kill ||
           kind == EventKind::Box;
  }

  void add(const Event& event);

  Timeline timeline() const;

 private:
  struct Line {
    std::size_t order = 0;
    Timeline::Entry entry;
  };

  /// Kills beyond those that get a line each, in a period of time.
  struct Period {
    std::size_t order = 0;                      ///< of its last kill
    double time = 0;                            ///< of its last kill
    std::map<std::string, std::size_t> losses;  ///< by team
  };

  void add_change(const Event& event);
  void add_news(const Timeline::Entry& entry);
  void add_kill(const Event& event);
  void add_to_summary(const Event& event);
  bool sums_up_kills() const;
  void keep(std::vector<Line>& lines, const Line& line) const;
  const std::vector<Line>& shown_changes() const;

  bool full_;
  std::size_t events_ = 0;
  std::size_t change_count_ = 0;
  std::size_t kill_count_ = 0;
  std::map<std::string, std::pair<std::string, std::string>> team_and_character_;
  std::set<std::vector<std::string>> entered_;
  std::vector<Line> changes_;
  std::vector<Line> combatant_firsts_;
  std::vector<Line> character_firsts_;
  std::vector<Line> news_;  ///< arrivals, and boxes that open, shut or break
  std::size_t news_count_ = 0;
  std::vector<Line> kills_;
  double period_seconds_ = 1;
  std::map<std::size_t, Period> periods_;
};

}  // namespace infinity
