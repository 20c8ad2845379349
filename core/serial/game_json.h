#pragma once

#include "base/error.h"
#include "sim/replay.h"

namespace hexwright {

class JsonFields;
class JsonValue;

constexpr std::string_view replayJsonFormat = "hexwright-replay";
constexpr int replayJsonVersion = 2;

/// Throws an Error that names the place and the cause.
Replay readReplayJson(std::string_view json, Notices& notices);
std::string writeReplayJson(const Replay& replay);

// The parts of a replay that other files about games have too.
std::uint64_t readSeed(const JsonValue& value);
std::uint64_t readHash(const JsonValue& value);
std::vector<RecordedSeat> readRecordedSeats(JsonFields& fields);
RecordedGame readRecordedGame(JsonFields& fields);
std::string recordedSeatsJson(const RecordedGame& game);
std::string recordedRoundsJson(const RecordedGame& game);
std::string nestedScenarioJson(const Scenario& scenario);

SavedCheck readSavedCheck(const JsonValue& value);
std::string savedCheckJson(const SavedCheck& check);

} // namespace hexwright
