#include "tools/replay/marks.hpp"

#include <bit>

#include "engine/core/hash.hpp"
#include "engine/state/fields.hpp"
#include "tools/replay/bytes.hpp"

namespace infinity {
namespace {

constexpr std::uint64_t modulus = 65'521;  ///< the largest prime below 2^16
constexpr std::uint64_t radix = 40'503;    ///< weighs a field's numbers by their order

template <class T>
constexpr bool is_one_field = std::is_scalar_v<T> || std::is_same_v<T, std::string> ||
                              std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3> || std::is_same_v<T, LifeId>;

/// Lists the hashed fields under `parent`.
struct FieldNamer {
  std::vector<std::string>& names;
  std::string parent;

  template <class T>
  void operator()(const std::string& name, const T& field) const {
    const std::string path = parent.empty() ? name : parent + '.' + name;
    if constexpr (is_one_field<T>) {
      names.push_back(path);
    } else if constexpr (requires { field.size(); }) {
      using Element = typename T::value_type;
      (*this)(std::is_same_v<Element, Combatant> ? "" : name, Element{});
    } else {
      for_each_field(field, FieldNamer{names, path});
    }
  }

  void unhashed(const char* /*name*/, const auto& /*field*/) const {}
};

template <class T>
std::size_t column_count() {
  static const std::size_t count = [] {
    std::vector<std::string> names;
    FieldNamer{names}("", T{});
    return names.size();
  }();
  return count;
}

template <class T>
void mix(std::uint16_t& mark, const T& value) {
  const auto add = [&](std::uint64_t word) {
    mark = static_cast<std::uint16_t>((mark * radix + word % modulus + 1) % modulus);
  };
  if constexpr (std::is_same_v<T, double>) {
    add(std::bit_cast<std::uint64_t>(value));
  } else if constexpr (std::is_scalar_v<T>) {
    add(static_cast<std::uint64_t>(value));
  } else if constexpr (std::is_same_v<T, std::string>) {
    add(hash_bytes(value));
  } else {
    for_each_field(value, [&](const char* /*name*/, const auto& part) { mix(mark, part); });
  }
}

/// Walks a state in the order of `FieldNamer`.
struct Marker {
  const State& state;
  Marks& marks;
  std::size_t row = 0;
  std::size_t column = 0;

  std::size_t row_of(const Combatant& self) const { return self.present ? 1 + self.rank : 0; }
  std::size_t row_of(const Projectile& shot) const { return row_of(state.roster[shot.owner.slot]); }
  std::size_t row_of(const auto& /*element*/) const { return row; }

  void unhashed(const char* /*name*/, const auto& /*field*/) const {}

  template <class T>
  void operator()(const char* name, const T& field) {
    if constexpr (is_one_field<T>) {
      mix(marks.cells[row * marks.columns + column++], field);
    } else if constexpr (requires { field.size(); }) {
      for (const auto& element : field) Marker{state, marks, row_of(element), column}(name, element);
      column += column_count<typename T::value_type>();
    } else {
      for_each_field(field, *this);
    }
  }
};

std::size_t mask_size(const Marks& marks) {
  return (marks.columns + 7) / 8;
}

}  // namespace

std::vector<std::string> marked_fields() {
  std::vector<std::string> names;
  FieldNamer{names}("", State{});
  return names;
}

Marks marks_of(const State& state) {
  Marks marks{column_count<State>()};
  marks.cells.resize((1 + state.by_name.size()) * marks.columns);
  for_each_field(state, Marker{state, marks});
  return marks;
}

std::string changes_between(const Marks& before, const Marks& after) {
  std::string changes;
  for (std::size_t row = 0; row < after.rows(); ++row) {
    const std::size_t mask = changes.size();
    changes.append(mask_size(after), '\0');
    for (std::size_t column = 0; column < after.columns; ++column) {
      const std::uint16_t old = row < before.rows() ? before.at(row, column) : 0;
      if (after.at(row, column) == old) continue;
      char& bits = changes[mask + column / 8];
      bits = static_cast<char>(bits | 1 << column % 8);
      put_fixed(changes, static_cast<std::uint16_t>(after.at(row, column) - old), 2);
    }
  }
  return changes;
}

void apply_changes(Marks& marks, std::size_t rows, std::string_view changes) {
  ByteReader reader(changes);
  require(rows * mask_size(marks) <= changes.size(), "marks are missing");
  marks.cells.resize(rows * marks.columns);
  for (std::size_t row = 0; row < rows; ++row) {
    const std::string_view mask = reader.take(mask_size(marks));
    for (std::size_t column = 0; column < marks.columns; ++column) {
      std::uint16_t& cell = marks.cells[row * marks.columns + column];
      if ((mask[column / 8] >> column % 8 & 1) != 0)
        cell = static_cast<std::uint16_t>(cell + reader.fixed(2));
    }
  }
  reader.expect_end();
}

}  // namespace infinity
