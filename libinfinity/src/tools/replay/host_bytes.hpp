#pragma once

// A host's reports and answers as bytes. A crowd has hundreds in a tick, so unlike other stored structs they
// carry no names of fields, and a new field takes a new version of the chunk `ANSR`.

#include <bit>

#include "engine/sim/brains_only.hpp"
#include "engine/state/field_visit.hpp"
#include "infinity/registry.hpp"
#include "tools/replay/bytes.hpp"

namespace infinity {

/// What a task gave, and the state that it left.
struct TaskAnswer {
  Steering steering;
  std::string_view state;
};

/// Calls `io` with the parts of a struct, in their stored order.
template <class T>
void stored_parts(T& it, auto& io) {
  if constexpr (Of<T, Vec2>) {
    io(it.x, it.y);
  } else if constexpr (Of<T, Vec3>) {
    io(it.x, it.y, it.z);
  } else if constexpr (Of<T, HostHit>) {
    io(it.fraction, it.normal);
  } else if constexpr (Of<T, TaskAnswer>) {
    auto& [move, arrived, yaw, displacement, press, aim, go_to] = it.steering;
    io(move, arrived, yaw, displacement, press, aim, go_to, it.state);
  } else if constexpr (Of<T, Reports::Who>) {
    io(it.id.slot, it.id.generation, it.newcomer);
  } else if constexpr (Of<T, Reports::OfBody>) {
    auto& [position, velocity, yaw, health, grounded] = it.body;
    io(it.who, position, velocity, yaw, health, grounded, it.has_actions, it.first_ammo, it.running,
       it.ready);
  } else if constexpr (Of<T, Reports::OfKit>) {
    io(it.who, it.index, it.amount);
  } else if constexpr (Of<T, Reports::OfAction>) {
    auto& [running, ready, ammo] = it.status;
    io(it.who, it.action, running, ready, ammo);
  } else if constexpr (Of<T, Reports::Noise>) {
    io(it.by, it.at, it.loudness);
  } else {
    auto& [noises, bodies, actions, pools, tags, ammo] = it;
    io(noises, bodies, actions, pools, tags, ammo);
  }
}

struct HostWriter {
  std::string& out;

  template <class... Parts>
  void operator()(const Parts&... parts) {
    (put(parts), ...);
  }

  template <class T>
  void put(const T& it) {
    if constexpr (std::is_same_v<T, double>) {
      put_fixed(out, std::bit_cast<std::uint64_t>(it), sizeof it);
    } else if constexpr (std::is_integral_v<T>) {
      put_signed(out, static_cast<std::int64_t>(it));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      put_text(out, it);
    } else if constexpr (requires { it.has_value(); }) {
      put(it.has_value());
      if (it) put(*it);
    } else if constexpr (requires { it.size(); }) {
      put_count(out, it.size());
      for (const auto& element : it) put(element);
    } else {
      stored_parts(it, *this);
    }
  }
};

/// It throws BadBytes. Text that is read into a view stays in the bytes.
struct HostReader {
  ByteReader in;

  template <class... Parts>
  void operator()(Parts&... parts) {
    (get(parts), ...);
  }

  template <class T>
  void get(T& it) {
    if constexpr (std::is_same_v<T, double>) {
      it = std::bit_cast<double>(in.fixed(sizeof it));
    } else if constexpr (std::is_integral_v<T>) {
      it = static_cast<T>(in.signed_count());
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      it = in.text();
    } else if constexpr (requires { it.has_value(); }) {
      if (in.signed_count() != 0) get(it.emplace());
    } else if constexpr (requires { it.size(); }) {
      for (std::size_t left = in.length(); left > 0; --left) get(it.emplace_back());
    } else {
      stored_parts(it, *this);
    }
  }
};

}  // namespace infinity
