#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cstdint>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <io.h>
#include <utf8proc.h>
#include <windows.h>

#include "load/text/system.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// Empty if `flags` refuse an invalid sequence, and there is one.
std::wstring widened(std::string_view bytes, UINT page, DWORD flags) {
  std::wstring wide(bytes.size(), 0);
  const auto size = static_cast<int>(bytes.size());
  wide.resize(MultiByteToWideChar(page, flags, bytes.data(), size, wide.data(), size));
  return wide;
}

std::string narrowed(std::wstring_view wide, UINT page = CP_UTF8) {
  std::string text(4 * wide.size(), 0);
  text.resize(WideCharToMultiByte(page, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                  static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

/// UTF-16 or UTF-32, which Windows has no code page for.
std::string from_code_units(std::string_view bytes, std::size_t width, bool big_endian) {
  const auto unit_at = [&](std::size_t at) {
    std::uint32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i)
      unit = unit << 8 | static_cast<unsigned char>(bytes[at + (big_endian ? i : width - 1 - i)]);
    return unit;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += width) {
    std::uint32_t point = at + width <= bytes.size() ? unit_at(at) : UINT32_MAX;
    if (width == 2 && IS_HIGH_SURROGATE(point) && at + 4 <= bytes.size() &&
        IS_LOW_SURROGATE(unit_at(at + 2))) {
      at += 2;
      point = 0x10000 + ((point & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
    }
    std::array<utf8proc_uint8_t, 4> encoded{0xFF};
    const auto value = static_cast<utf8proc_int32_t>(point);
    const auto size = utf8proc_codepoint_valid(value) ? utf8proc_encode_char(value, encoded.data()) : 1;
    text.append(encoded.begin(), encoded.begin() + size);
  }
  return text;
}

std::string to_code_units(std::string_view text, std::size_t width, bool big_endian) {
  std::string bytes;
  const auto put = [&](std::uint32_t unit) {
    for (std::size_t i = 0; i < width; ++i)
      bytes += static_cast<char>(unit >> 8 * (big_endian ? width - 1 - i : i));
  };
  if (width == 2) {
    for (const wchar_t unit : widened(text, CP_UTF8, 0)) put(unit);
  } else {
    while (!text.empty()) put(take_code_point(text).value);
  }
  return bytes;
}

/// The name of an encoding in lower case, without `-` or `_`, as the next two take it.
std::string plain_name(std::string_view encoding) {
  std::string name = lower_case(encoding);
  std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
  return name;
}

std::size_t unit_width(std::string_view name) {
  if (name.ends_with("le") || name.ends_with("be")) name.remove_suffix(2);
  if (name == "utf32") return 4;
  return name == "utf16" ? 2 : 1;
}

std::optional<UINT> code_page_of(std::string_view name) {
  static constexpr std::pair<std::string_view, UINT> named[] = {
      {"utf8", CP_UTF8}, {"ascii", 20127}, {"usascii", 20127},   {"latin1", 28591},  {"latin2", 28592},
      {"latin9", 28605}, {"sjis", 932},    {"shiftjis", 932},    {"eucjp", 20932},   {"euckr", 949},
      {"uhc", 949},      {"gbk", 936},     {"gb2312", 936},      {"gb18030", 54936}, {"big5", 950},
      {"koi8r", 20866},  {"koi8u", 21866}, {"macintosh", 10000}, {"tis620", 874}};
  static constexpr std::pair<std::string_view, UINT> numbered[] = {
      {"cp", 0}, {"windows", 0}, {"ibm", 0}, {"iso8859", 28590}};
  for (const auto& [known, page] : named)
    if (name == known) return page;
  for (const auto& [prefix, first] : numbered) {
    UINT number = 0;
    const char* end = name.data() + name.size();
    if (name.starts_with(prefix) &&
        std::from_chars(name.data() + prefix.size(), end, number, 10).ptr == end && number > 0)
      return first + number;
  }
  return std::nullopt;
}

std::string from_code_page(std::string_view bytes, UINT page) {
  // Windows would drop the top bit of what is not ASCII.
  const auto decoded = [&](std::string_view part) {
    const bool is_invalid =
        page == 20127 && std::any_of(part.begin(), part.end(), [](char c) { return c < 0; });
    return is_invalid ? std::wstring() : widened(part, page, MB_ERR_INVALID_CHARS);
  };
  if (const std::wstring whole = decoded(bytes); !whole.empty()) return narrowed(whole);
  // It does not say where the fault is, so go character by character.
  std::string text;
  while (!bytes.empty()) {
    std::wstring character;
    std::size_t size = 0;
    while (character.empty() && size < std::min<std::size_t>(4, bytes.size()))
      character = decoded(bytes.substr(0, ++size));
    text += character.empty() ? "\xFF" : narrowed(character);
    bytes.remove_prefix(character.empty() ? 1 : size);
  }
  return text;
}

OpenFile open_file(const std::filesystem::path& path) {
  return {_wfopen(path.c_str(), L"rb"), [](std::FILE* file) { return std::fclose(file); }};
}

}  // namespace

std::filesystem::path to_path(std::string_view text) {
  return widened(text, CP_UTF8, 0);
}

std::string path_text(const std::filesystem::path& path) {
  std::string text = narrowed(path.native());
  std::replace(text.begin(), text.end(), '\\', '/');
  return text;
}

OpenFile open_input(const std::string& path) {
  if (path != "-") return open_file(to_path(path));
  if (_fileno(stdin) >= 0) _setmode(_fileno(stdin), _O_BINARY);
  return {stdin, [](std::FILE* /*file*/) { return 0; }};
}

FileContents read_whole_file(const std::filesystem::path& path, bool /*is_pipe*/, std::size_t max_bytes) {
  const OpenFile file = open_file(path);
  if (!file) return {{}, std::generic_category().message(errno)};
  // Such as CON, which may pass for a file until it is open, and would wait for ever.
  if (GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file.get())))) != FILE_TYPE_DISK)
    return {{}, "it is a device, not a file"};
  FileContents contents;
  std::array<char, 16384> block{};
  while (contents.bytes.size() <= max_bytes && std::feof(file.get()) == 0) {
    contents.bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) return {{}, std::generic_category().message(errno)};
  }
  return contents;
}

std::optional<std::string> to_utf8(std::string bytes, const std::string& encoding, std::size_t /*unit*/) {
  const std::string name = plain_name(encoding);
  if (const std::size_t width = unit_width(name); width > 1) {
    const bool has_big_mark = !name.ends_with('e') && bytes.find("\xFE\xFF") == width - 2;
    return from_code_units(bytes, width, has_big_mark || name.ends_with("be"));
  }
  const std::optional<UINT> page = code_page_of(name);
  if (!page || IsValidCodePage(*page) == 0) return std::nullopt;
  return from_code_page(bytes, *page);
}

std::optional<std::string> from_utf8(std::string text, const std::string& encoding) {
  const std::string name = plain_name(encoding);
  if (const std::size_t width = unit_width(name); width > 1)
    return to_code_units(text, width, name.ends_with("be"));
  const std::optional<UINT> page = code_page_of(name);
  if (!page || IsValidCodePage(*page) == 0) return std::nullopt;
  return narrowed(widened(text, CP_UTF8, 0), *page);
}

}  // namespace infinity
