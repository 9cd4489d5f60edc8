#include "engine/movement/contact_solver.hpp"

#include <algorithm>

#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

/// This bounds the work for each contact, so a crowd costs in proportion to its size.
constexpr int most_iterations = 32;

/// Rounded to 2^-24 cm. Such numbers add up exactly, and so the same in any order.
Vec2 summable(Vec2 shift) {
  constexpr double per_cm = 1 << 24;
  return Vec2{nearest_whole(shift.x * per_cm), nearest_whole(shift.y * per_cm)} / per_cm;
}

double depth_left(std::span<const ContactBody> bodies, const BodyContact& contact) {
  const Vec2 from = contact.from == none ? Vec2{} : bodies[contact.from].shift;
  return contact.depth - dot(bodies[contact.to].shift - from, contact.way);
}

/// A body's mass is shared among its contacts, so that together they do not overshoot.
void set_gains(std::span<ContactBody> bodies, std::span<BodyContact> contacts) {
  for (const BodyContact& contact : contacts) {
    for (const std::int32_t end : {contact.from, contact.to}) {
      if (end == none) continue;
      bodies[end].contacts += 1;
      bodies[end].longest_shift = std::max(bodies[end].longest_shift, contact.depth);
    }
  }
  const auto give = [&](std::int32_t end) {
    return end == none ? 0 : bodies[end].mobility * bodies[end].contacts;
  };
  for (BodyContact& contact : contacts) {
    const double both = give(contact.from) + give(contact.to);
    contact.gain = both > 0 ? 1 / both : 0;
  }
}

}  // namespace

/// Projected gradient steps on the pushes with Nesterov's momentum, which carry a push along a row of n
/// bodies in about n iterations where plain ones take n squared.
void push_apart(std::span<ContactBody> bodies, std::size_t first, std::span<BodyContact> contacts) {
  const std::span group = bodies.subspan(first);
  set_gains(bodies, contacts);
  bool settled = false;
  for (int iteration = 0; iteration < most_iterations; ++iteration) {
    const double momentum = iteration / (iteration + 3.0);
    settled = true;
    for (BodyContact& contact : contacts) {
      const double push = std::max(contact.push + contact.gain * depth_left(bodies, contact), 0.0);
      if (std::abs(push - contact.push) > contact.gain * contact_tolerance) settled = false;
      contact.push = push + momentum * (push - contact.accepted);
      contact.accepted = push;
    }
    if (settled) break;
    for (ContactBody& body : group) body.shift = {};
    for (const BodyContact& contact : contacts) {
      if (contact.push == 0) continue;
      bodies[contact.to].shift += summable(contact.way * (contact.push * bodies[contact.to].mobility));
      if (contact.from == none) continue;
      bodies[contact.from].shift -= summable(contact.way * (contact.push * bodies[contact.from].mobility));
    }
  }
  for (ContactBody& body : group) {
    body.shift = at_most(body.shift, body.longest_shift);
    body.settled = settled;
  }
}

void hold_back(std::span<ContactBody> bodies, std::size_t first, std::span<BodyContact> contacts) {
  for (int iteration = 0; iteration < 2 * most_iterations; ++iteration) {
    bool any = false;
    for (const BodyContact& contact : contacts) {
      const double excess = depth_left(bodies, contact) - contact.allowed;
      if (contact.from == none || excess <= 0) continue;
      ContactBody& from = bodies[contact.from];
      ContactBody& to = bodies[contact.to];
      const double advance_of_from = std::max(dot(from.moved + from.shift, contact.way), 0.0);
      const double advance_of_to = std::max(-dot(to.moved + to.shift, contact.way), 0.0);
      const double advance = advance_of_from + advance_of_to;
      if (advance == 0) continue;
      // A little more than is needed, or the last hair's breadth would take every iteration.
      const double share = std::min((excess + contact_tolerance) / advance, 1.0);
      if (advance_of_from > 0) from.undone = std::max(from.undone, share);
      if (advance_of_to > 0) to.undone = std::max(to.undone, share);
      any = true;
    }
    if (!any) return;
    for (ContactBody& body : bodies.subspan(first)) {
      body.shift -= (body.moved + body.shift) * body.undone;
      body.undone = 0;
    }
  }
}

}  // namespace infinity
