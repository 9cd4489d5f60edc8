#include "tools/replay/stored_frames.hpp"

#include <array>
#include <bit>

#include "tools/replay/bytes.hpp"
#include "tools/replay/frame.hpp"

namespace infinity {
namespace {

using Frame = Recording::Frame;
using Pose = Recording::Pose;
using Shot = Recording::Shot;

/// A pose or a shot as whole numbers: first those that move steadily, then those that rest.
template <std::size_t moving, std::size_t resting>
struct Row {
  std::array<std::int64_t, moving + resting> cells{};

  static constexpr bool moves(std::size_t cell) { return cell < moving; }
};

using PoseRow = Row<4, 6>;
using ShotRow = Row<3, 5>;

std::int32_t index_from(std::int64_t cell) {
  require(cell == static_cast<std::int32_t>(cell), "an index is too large");
  return static_cast<std::int32_t>(cell);
}

Vec3 point_from(std::int64_t x, std::int64_t y, std::int64_t z) {
  return {from_tenths(x), from_tenths(y), from_tenths(z)};
}

/// Overflow wraps, so that any stored number is harmless and every row comes back exactly.
std::int64_t plus(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}

std::int64_t minus(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b));
}

PoseRow row_of(const Pose& pose) {
  return {{to_tenths(pose.at.x), to_tenths(pose.at.y), to_tenths(pose.at.z), to_tenths(pose.yaw), pose.who,
           std::bit_cast<std::int64_t>(pose.health), pose.alive ? 1 : 0, pose.state, pose.pattern,
           pose.target}};
}

Pose from_row(const PoseRow& row) {
  const auto& [x, y, z, yaw, who, health, alive, state, pattern, target] = row.cells;
  return {index_from(who), point_from(x, y, z), from_tenths(yaw),    std::bit_cast<double>(health),
          alive != 0,      index_from(state),   index_from(pattern), index_from(target)};
}

ShotRow row_of(const Shot& shot) {
  const std::int64_t x = to_tenths(shot.to.x);
  const std::int64_t y = to_tenths(shot.to.y);
  const std::int64_t z = to_tenths(shot.to.z);
  return {{x, y, z, minus(to_tenths(shot.from.x), x), minus(to_tenths(shot.from.y), y),
           minus(to_tenths(shot.from.z), z), shot.owner, shot.action}};
}

Shot from_row(const ShotRow& row) {
  const auto& [x, y, z, back_x, back_y, back_z, owner, action] = row.cells;
  return {index_from(owner), index_from(action),
          point_from(plus(x, back_x), plus(y, back_y), plus(z, back_z)), point_from(x, y, z)};
}

/// A row as it last was, and the guess that it goes on as it did.
template <class RowType>
struct Past {
  RowType last;
  RowType guess;

  Past then(const RowType& row) const {
    Past next{row};
    for (std::size_t c = 0; c < row.cells.size(); ++c)
      next.guess.cells[c] = plus(row.cells[c], RowType::moves(c) ? minus(row.cells[c], last.cells[c]) : 0);
    return next;
  }
};

/// Nearly all departures from a guess are 0 or 1, which zlib packs well.
template <class RowType>
void put_departure(std::string& out, const RowType& row, const RowType& guess) {
  for (std::size_t c = 0; c < row.cells.size(); ++c) put_signed(out, minus(row.cells[c], guess.cells[c]));
}

template <class RowType>
RowType read_departure(ByteReader& reader, RowType guess) {
  for (std::int64_t& cell : guess.cells) cell = plus(cell, reader.signed_count());
  return guess;
}

/// Guesses each row from whatever had its place in the last frame. Version 1 of SHOT does so too.
template <class RowType>
class TrackByPlace {
 public:
  void put(std::string& out, const auto& list) {
    put_count(out, list.size());
    for (std::size_t i = 0; i < list.size(); ++i) {
      const RowType row = row_of(list[i]);
      put_departure(out, row, guess(i));
      learn(i, row);
    }
  }

  void get(ByteReader& reader, auto& list) {
    const std::size_t length = reader.length();
    for (std::size_t i = 0; i < length; ++i) {
      const RowType row = read_departure(reader, guess(i));
      learn(i, row);
      list.push_back(from_row(row));
    }
  }

 private:
  RowType guess(std::size_t i) const { return i < past_.size() ? past_[i].guess : RowType{}; }

  void learn(std::size_t i, const RowType& row) {
    if (i == past_.size()) past_.push_back({row});
    past_[i] = past_[i].then(row);
  }

  std::vector<Past<RowType>> past_;
};

/// Shots keep their order but lose their places, whenever an older one lands. So each first says how far on
/// in the last frame's list it was, or 0 if it is new.
class ShotTrack {
 public:
  void put(std::string& out, const std::vector<Shot>& shots) {
    put_count(out, shots.size());
    for (const Shot& shot : shots) {
      const ShotRow row = row_of(shot);
      const std::size_t steps = steps_to(row);
      put_count(out, steps);
      put_departure(out, row, guess(steps));
      learn(steps, row);
    }
    end_frame();
  }

  void get(ByteReader& reader, std::vector<Shot>& shots) {
    for (std::size_t left = reader.length(); left > 0; --left) {
      const std::uint64_t steps = reader.count();
      require(steps <= past_.size() - passed_, "a shot follows none");
      const ShotRow row = read_departure(reader, guess(steps));
      learn(steps, row);
      shots.push_back(from_row(row));
    }
    end_frame();
  }

 private:
  std::size_t steps_to(const ShotRow& row) const {
    constexpr std::size_t most_steps = 64;
    const auto action_of = [](const ShotRow& it) { return std::pair(it.cells[6], it.cells[7]); };
    for (std::size_t steps = 1; steps <= std::min(most_steps, past_.size() - passed_); ++steps) {
      if (action_of(past_[passed_ + steps - 1].last) == action_of(row)) return steps;
    }
    return 0;
  }

  ShotRow guess(std::size_t steps) const { return steps == 0 ? ShotRow{} : past_[passed_ + steps - 1].guess; }

  void learn(std::size_t steps, const ShotRow& row) {
    passed_ += steps;
    now_.push_back(steps == 0 ? Past<ShotRow>{row, row} : past_[passed_ - 1].then(row));
  }

  void end_frame() {
    past_.swap(now_);
    now_.clear();
    passed_ = 0;
  }

  std::vector<Past<ShotRow>> past_;
  std::vector<Past<ShotRow>> now_;
  std::size_t passed_ = 0;  ///< of `past_`
};

constexpr std::uint32_t shot_version = 2;

/// The chunks that hold something of every frame, or readers of them.
template <class T>
struct Streams {
  T hashes;
  T marks;
  T inputs;
  T poses;
  T shots;
};

}  // namespace

void add_frame_chunks(const std::vector<Frame>& frames, std::vector<Chunk>& chunks) {
  Streams<std::string> out;
  TrackByPlace<PoseRow> poses;
  ShotTrack shots;
  for (const Frame& frame : frames) {
    put_fixed(out.hashes, frame.hash, sizeof frame.hash);
    put_text(out.marks, frame.marks);
    put_text(out.inputs, frame.inputs);
    poses.put(out.poses, frame.poses);
    shots.put(out.shots, frame.shots);
  }
  chunks.push_back({"HASH", std::move(out.hashes)});
  chunks.push_back({"MARK", std::move(out.marks)});
  chunks.push_back({"INPT", std::move(out.inputs)});
  chunks.push_back({"POSE", std::move(out.poses)});
  chunks.push_back({"SHOT", std::move(out.shots), shot_version});
}

std::vector<Frame> read_frame_chunks(const std::vector<Chunk>& chunks) {
  const auto reader = [&](std::string_view name) { return ByteReader(chunk_named(chunks, name)); };
  const Chunk& shot_chunk = find_chunk(chunks, "SHOT", shot_version);
  Streams<ByteReader> in{reader("HASH"), reader("MARK"), reader("INPT"), reader("POSE"),
                         ByteReader(shot_chunk.bytes)};
  TrackByPlace<ShotRow> shots_by_place;
  TrackByPlace<PoseRow> poses;
  ShotTrack shots;
  std::vector<Frame> frames;
  while (!in.hashes.at_end()) {
    Frame& frame = frames.emplace_back();
    frame.hash = in.hashes.fixed(sizeof frame.hash);
    frame.marks = in.marks.text();
    frame.inputs = in.inputs.text();
    poses.get(in.poses, frame.poses);
    if (shot_chunk.version == 1) {
      shots_by_place.get(in.shots, frame.shots);
    } else {
      shots.get(in.shots, frame.shots);
    }
  }
  for (const ByteReader& rest : {in.marks, in.inputs, in.poses, in.shots}) rest.expect_end();
  return frames;
}

}  // namespace infinity
