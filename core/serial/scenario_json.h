#pragma once

#include "base/error.h"
#include "model/scenario.h"

namespace hexwright {

class JsonValue;

constexpr std::string_view scenarioJsonFormat = "hexwright";
constexpr int scenarioJsonVersion = 2;

/// Whether the JSON holds the bytes of the pictures that it names. A project file keeps them apart.
enum class PictureBytes { Inside, Apart };

/// Throws an Error that names the place and the cause. What is only a finding of validate() is no error here.
Scenario readScenarioJson(std::string_view json, Notices& notices, PictureBytes pictures = PictureBytes::Inside);

/// The same, for a scenario inside another document.
Scenario readScenario(const JsonValue& value);

OptionValue readOption(const JsonValue& value);
std::string optionsJson(const Options& options);
Piece readPiece(const JsonValue& value);
std::string pieceJson(const Piece& piece);
std::string waveJson(const Wave& wave);

/// Sorted, without defaults, and with one tile, piece or card a line.
std::string writeScenarioJson(const Scenario& scenario, PictureBytes pictures = PictureBytes::Inside);

} // namespace hexwright
