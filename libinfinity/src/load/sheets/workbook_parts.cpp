#include "load/sheets/workbook_parts.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <zip.h>

#include "load/text/limits.hpp"
#include "load/text/system.hpp"

namespace infinity {
namespace {

std::string_view without_prefix(std::string_view name) {
  return name.substr(name.find(':') + 1);
}

}  // namespace

WorkbookParts::WorkbookParts(std::string_view bytes, const Source* source, Diagnostics& diagnostics)
    : archive_(nullptr, zip_discard), source_(source), diagnostics_(diagnostics) {
  zip_source_t* buffer = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  archive_.reset(zip_open_from_source(buffer, ZIP_RDONLY, nullptr));
  if (!archive_) {
    zip_source_free(buffer);
    damaged("it is not a whole zip file");
  }
  std::uint64_t total = 0;
  zip_stat_t entry;
  for (zip_uint64_t i = 0; zip_stat_index(archive_.get(), i, 0, &entry) == 0; ++i) {
    check_size(entry.size);
    check_size(total += entry.size);
  }
}

pugi::xml_document WorkbookParts::read(const std::string& part) {
  zip_stat_t entry;
  if (zip_stat(archive_.get(), part.c_str(), ZIP_FL_NOCASE, &entry) != 0) {
    diagnostics_.stop(
        {source_},
        fmt::format("this is no .xlsx workbook, since it has no part {}; save it as one", in_quotes(part)));
  }
  check_size(unpacked_ += entry.size);  // many sheets may name one part
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
  // The checksum is tested on reading past the end, which also shows a stated size to be false.
  std::string bytes(entry.size, '\0');
  char more = 0;
  if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
      zip_fread(file.get(), &more, 1) != 0) {
    damaged(in_quotes(part) + " does not unpack to its stated size and checksum");
  }
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (!parsed) damaged(fmt::format("{} is not XML ({})", in_quotes(part), parsed.description()));
  return document;
}

std::map<std::string, PartLink> WorkbookParts::links_of(const std::string& part) {
  const std::string folder = part.substr(0, part.rfind('/') + 1);
  const pugi::xml_document document =
      read(fmt::format("{}_rels/{}.rels", folder, part.substr(folder.size())));
  std::map<std::string, PartLink> links;
  for (const pugi::xml_node link : children_named(document.document_element(), "Relationship")) {
    const std::string_view type = attribute_named(link, "Type");
    const std::string target{attribute_named(link, "Target")};
    if (target.size() > max_name_bytes) continue;
    const std::filesystem::path path = to_path(target.starts_with('/') ? target.substr(1) : folder + target);
    links[std::string{attribute_named(link, "Id")}] = {std::string{type.substr(type.rfind('/') + 1)},
                                                       path_text(path.lexically_normal())};
  }
  return links;
}

void WorkbookParts::damaged(std::string_view cause) const {
  diagnostics_.stop({source_}, fmt::format("this workbook is damaged: {}", cause));
}

void WorkbookParts::check_size(std::uint64_t bytes) const {
  if (bytes <= max_workbook_bytes) return;
  diagnostics_.stop({source_}, fmt::format("this workbook unpacks to more than the limit of {} MB; save the "
                                           "sheet alone, or as CSV",
                                           max_workbook_bytes / megabyte));
}

std::string main_part(WorkbookParts& parts) {
  for (const auto& [id, link] : parts.links_of("")) {
    if (link.type == "officeDocument" && link.part.ends_with(".bin")) break;
    if (link.type == "officeDocument") return link.part;
  }
  return "xl/workbook.xml";
}

std::vector<pugi::xml_node> children_named(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node child : parent.children()) {
    if (without_prefix(child.name()) == name) found.push_back(child);
  }
  return found;
}

pugi::xml_node child_named(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return without_prefix(child.name()) == name; });
}

std::string_view attribute_named(pugi::xml_node node, std::string_view name) {
  return node.find_attribute([&](pugi::xml_attribute it) { return without_prefix(it.name()) == name; })
      .value();
}

}  // namespace infinity
