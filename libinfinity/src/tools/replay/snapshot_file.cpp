#include "infinity/snapshot.hpp"
#include "tools/replay/bytes.hpp"
#include "tools/replay/stored_scenario.hpp"
#include "tools/replay/stored_state.hpp"

namespace infinity {

std::string write_snapshot(const Snapshot& snapshot) {
  std::vector<Chunk> chunks;
  add_scenario_chunks(store_scenario(*snapshot.scenario().model()), chunks);
  chunks.push_back({"STAT", encode_state(snapshot.state())});
  return pack_chunks(snapshot_file, chunks);
}

SnapshotResult read_snapshot(std::string_view bytes, const Registry* registry) {
  try {
    const std::vector<Chunk> chunks = unpack_chunks(snapshot_file, bytes);
    const StoredScenario stored = read_scenario_chunks(chunks);
    const Scenario scenario = load_stored(stored, registry);
    return {
        Snapshot(scenario, decode_state(chunk_named(chunks, "STAT"), stored.characters, *scenario.model()))};
  } catch (const BadBytes& fault) {
    return {.error = std::string("cannot read the snapshot: ") + fault.what()};
  } catch (const std::bad_alloc&) {
    return {.error = "there is not enough memory to read the snapshot"};
  }
}

}  // namespace infinity
