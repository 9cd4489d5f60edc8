# infinity_embed(TARGET FUNCTION PATTERN...) compiles the matching files into TARGET, sorted by name, as
#   std::span<const infinity::EmbeddedFile> infinity::FUNCTION();
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(infinity_embed target function)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} "-DFILES=${files}" -DOUTPUT=${output}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMENT "Embedding ${function}" VERBATIM)
    target_sources(${target} PRIVATE ${output})
  endfunction()
  return()
endif()

list(LENGTH FILES count)
set(arrays "")
set(entries "")
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME)
  file(SIZE "${path}" size)
  file(READ "${path}" hex HEX)
  # Not a string literal, whose length MSVC limits.
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  list(FIND FILES "${path}" index)
  string(APPEND arrays "  static constexpr char file${index}[] = {${bytes} 0};\n")
  string(APPEND entries "      {\"${name}\", {file${index}, ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include <array>
#include <span>

#include \"engine/core/embedded_file.hpp\"

namespace infinity {
std::span<const EmbeddedFile> ${FUNCTION}() {
${arrays}  static constexpr std::array<EmbeddedFile, ${count}> files{{
${entries}  }};
  return files;
}
}  // namespace infinity
")
