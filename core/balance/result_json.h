#pragma once

#include "balance/judging.h"
#include "serial/json_fields.h"
#include "serial/json_lines.h"

namespace hexwright::balance {

constexpr std::string_view batchJsonFormat = "hexwright-balance";
constexpr int batchJsonVersion = 2;

/// With the scenario, so that it needs no other file. readResultJson() gives the pace back too.
std::string writeBatchJson(const BatchResult& result, const std::optional<Pace>& pace = {});
/// Throws an Error that names the place and the cause, also for counts that do not add up.
BatchResult readBatchJson(const JsonValue& root);

// The parts that other results share. Each writer adds fields to an object, and its reader takes them from one.

using AddField = std::function<void(std::string_view key, std::string_view json)>;

void writeOrigin(const AddField& add, const Scenario& scenario, std::uint64_t fingerprint, const std::string& revision);
void writePlan(const AddField& add, const Plan& plan, Shard shard);
std::pair<Plan, Shard> readPlan(JsonFields& fields);

/// Without what only TallyDetail::Full counts.
void writeOutcomes(const AddField& add, const Tally& tally, std::span<const SeatTeam> seats);
Tally readOutcomes(JsonFields& fields, std::vector<SeatTeam>& seats);

void writeSolution(const AddField& add, const BatchResult& result);
/// The items of "skills": one for each skill, or none if the plan did not ask for them.
std::vector<std::string> skillsJson(const BatchResult& result);

/// Six decimals at most.
std::string realJson(double value);
/// A whole document, as the value of a field.
std::string indentedJson(std::string_view json);
/// {"value", "low", "high"}
std::string estimateJson(const Estimate& estimate);
std::string judgementJson(const Judgement& judgement);

/// With every digit, so that a result that is read back gives the same minutes.
void writePace(const AddField& add, const std::optional<Pace>& pace);
std::optional<Pace> readPace(JsonFields& fields);

} // namespace hexwright::balance
