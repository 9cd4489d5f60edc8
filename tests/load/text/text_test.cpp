#include "load/text/text.hpp"

#include <gtest/gtest.h>

namespace infinity::test {
namespace {

template <class Unit>
std::string bytes_of_units(const std::basic_string<Unit>& units, bool big_endian) {
  std::string bytes;
  for (const Unit unit : units) {
    for (std::size_t i = 0; i < sizeof(Unit); ++i)
      bytes += static_cast<char>(unit >> (8 * (big_endian ? sizeof(Unit) - 1 - i : i)));
  }
  return bytes;
}

TEST(DecodeText, ReadsUtf16AndUtf32InEitherOrderWithOrWithoutAMark) {
  std::string utf8;
  std::u16string utf16;
  std::u32string utf32;
  for (int line = 0; line < 1000; ++line) {  // many times the converter's buffer
    utf8 += "name: é아😀\n";
    utf16 += u"name: é아😀\r\n";
    utf32 += U"name: é아😀\r\n";
  }
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(decode_text(bytes_of_units(utf16, big_endian)), utf8);
    EXPECT_EQ(decode_text(bytes_of_units(u'\uFEFF' + utf16, big_endian)), utf8);
    EXPECT_EQ(decode_text(bytes_of_units(utf32, big_endian)), utf8);
    EXPECT_EQ(decode_text(bytes_of_units(U'\uFEFF' + utf32, big_endian)), utf8);
  }
}

TEST(DecodeText, ABrokenUnitBecomesOneInvalidByteInItsPlace) {
  EXPECT_EQ(decode_text(bytes_of_units(std::u16string{0xFEFF, 'x', 0xD83D, 'y', 0xDE00}, false)),
            "x\xFFy\xFF");
  EXPECT_EQ(decode_text(bytes_of_units(std::u32string{0xFEFF, 'x', 0x110000, 'y'}, true)), "x\xFFy");
  EXPECT_EQ(decode_text(bytes_of_units(std::u16string{0xFEFF, 'x'}, false) + 'y'), "x\xFF");
}

TEST(PrintableSize, IsZeroForControlsAndForWhatIsNotUtf8) {
  for (const std::string_view text : {" ", "~", "\u00A0", "아", "\uFFFD", "\U0010FFFF"})
    EXPECT_EQ(printable_size(text), text.size()) << text;
  for (const char* text : {"\x1F", "\x7F", "\xC2\x9F", "\x80", "\xC0\xAF", "\xE0\x9F\xBF", "\xED\xA0\x80",
                           "\xE2\x82", "\xF4\x90\x80\x80"})
    EXPECT_EQ(printable_size(text), 0) << text;
}

}  // namespace
}  // namespace infinity::test
