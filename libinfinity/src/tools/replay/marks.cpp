#include "tools/replay/marks.hpp"

#include <bit>
#include <cstring>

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
[[gnu::noinline]] std::vector<std::string> names_in() {
  std::vector<std::string> names;
  FieldNamer{names}("", T{});
  return names;
}

template <class T>
std::size_t column_count() {
  static const std::size_t count = names_in<T>().size();
  return count;
}

/// A number below 2^41 with the same residue, which is far quicker to find than that.
constexpr std::uint64_t folded(std::uint64_t word) {
  return (word >> 32) * ((std::uint64_t{1} << 32) % modulus) + (word & 0xffff'ffff);
}

/// Only the residues of the mark and of the result count.
template <class T>
std::uint64_t mixed(std::uint64_t mark, const T& value) {
  const auto add = [&](std::uint64_t word) { return folded(mark) * radix + folded(word) + 1; };
  if constexpr (std::is_same_v<T, double>) {
    return add(std::bit_cast<std::uint64_t>(value));
  } else if constexpr (std::is_scalar_v<T>) {
    return add(static_cast<std::uint64_t>(value));
  } else if constexpr (std::is_same_v<T, std::string>) {
    return add(hash_bytes(value));
  } else {
    for_each_field(value, [&](const char* /*name*/, const auto& part) { mark = mixed(mark, part); });
    return mark;
  }
}

/// Walks a state in the order of `FieldNamer`. The elements of a list share their cells.
struct Marker {
  const State& state;
  Marks& marks;
  std::uint16_t* cell;

  /// Only the match's own lists have elements that belong in other rows.
  std::size_t rows_down_to(const Combatant& self) const { return self.present ? 1 + self.rank : 0; }
  std::size_t rows_down_to(const Projectile& shot) const {
    return rows_down_to(state.roster[shot.owner.slot]);
  }
  std::size_t rows_down_to(const auto& /*element*/) const { return 0; }

  void unhashed(const char* /*name*/, const auto& /*field*/) const {}

  template <class T>
  void operator()(const char* name, const T& field) {
    if constexpr (is_one_field<T>) {
      *cell = static_cast<std::uint16_t>(mixed(*cell, field) % modulus);
      ++cell;
    } else if constexpr (requires { requires is_one_field<typename T::value_type>; }) {
      std::uint64_t mark = *cell;
      for (const auto& element : field) mark = mixed(mark, element);
      *cell++ = static_cast<std::uint16_t>(mark % modulus);
    } else if constexpr (requires { field.size(); }) {
      for (const auto& element : field)
        Marker{state, marks, cell + rows_down_to(element) * marks.columns}(name, element);
      cell += column_count<typename T::value_type>();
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
  return names_in<State>();
}

[[gnu::flatten]] Marks marks_of(const State& state) {
  Marks marks{column_count<State>()};
  marks.cells.resize((1 + state.by_name.size()) * marks.columns);
  for_each_field(state, Marker{state, marks, marks.cells.data()});
  return marks;
}

std::string changes_between(const Marks& before, const Marks& after) {
  const std::vector<std::uint16_t> blank(after.columns);
  std::string changes;
  std::vector<unsigned char> bytes(mask_size(after) + 2 * after.columns);  // of one row
  for (std::size_t row = 0; row < after.rows(); ++row) {
    const std::uint16_t* old = row < before.rows() ? &before.cells[row * after.columns] : blank.data();
    const std::uint16_t* now = &after.cells[row * after.columns];
    unsigned char* end = &bytes[mask_size(after)];
    for (std::size_t first = 0; first < after.columns; first += 8) {
      const std::size_t count = std::min<std::size_t>(after.columns - first, 8);
      unsigned bits = 0;
      const bool rests = count == 8 && std::memcmp(old + first, now + first, 8 * sizeof *now) == 0;
      for (std::size_t i = 0; i < count && !rests; ++i) {
        // Without a branch, which would be mispredicted: an amount of zero is written over.
        const auto amount = static_cast<std::uint16_t>(now[first + i] - old[first + i]);
        const unsigned has_changed = amount != 0 ? 1 : 0;
        end[0] = static_cast<unsigned char>(amount);
        end[1] = static_cast<unsigned char>(amount >> 8);
        end += std::size_t{2} * has_changed;
        bits |= has_changed << i;
      }
      bytes[first / 8] = static_cast<unsigned char>(bits);
    }
    changes.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(end - bytes.data()));
  }
  return changes;
}

void apply_changes(Marks& marks, std::size_t rows, std::string_view changes) {
  ByteReader reader(changes);
  require(rows * mask_size(marks) <= changes.size(), "marks are missing");
  marks.cells.resize(rows * marks.columns);
  for (std::size_t row = 0; row < rows; ++row) {
    const std::string_view mask = reader.take(mask_size(marks));
    for (std::size_t byte = 0; byte < mask.size(); ++byte) {
      for (unsigned bits = static_cast<unsigned char>(mask[byte]); bits != 0; bits &= bits - 1) {
        const std::size_t column = 8 * byte + static_cast<std::size_t>(std::countr_zero(bits));
        require(column < marks.columns, "a mark is of no field");
        std::uint16_t& cell = marks.cells[row * marks.columns + column];
        cell = static_cast<std::uint16_t>(cell + reader.fixed(2));
      }
    }
  }
  reader.expect_end();
}

}  // namespace infinity
