#pragma once

#include "base/error.h"
#include "model/scenario.h"

namespace hexwright {

class JsonValue;

constexpr std::string_view scenarioJsonFormat = "hexwright";
constexpr int scenarioJsonVersion = 2;

/// Where the bytes of the pictures, fonts and other files are that the JSON names.
enum class PictureBytes {
    Inside,
    Beside, ///< each in the file that sideFileOf() names, which the caller writes
    Apart   ///< nowhere that the JSON says, as in a project file
};

/// "pictures/KEY.png", from the JSON's folder.
std::string sideFileOf(const Asset& asset);

/// Gives the bytes of a file that the JSON names by a path from its folder, or throws an Error.
using ReadSideFile = std::function<std::string(std::string_view name)>;

/// Reads from the folder of the JSON file at this path, in UTF-8. It follows no link that leads out of there.
ReadSideFile filesBeside(const std::string& path);

/// Throws an Error that names the place and the cause. What is only a finding of validate() is no error here.
/// Pictures in side files are left out, with a notice.
Scenario readScenarioJson(std::string_view json, Notices& notices, PictureBytes pictures = PictureBytes::Inside);
/// The same, with those pictures.
Scenario readScenarioJson(std::string_view json, Notices& notices, const ReadSideFile& readSideFile);
/// The same, for a scenario inside another document.
Scenario readScenario(const JsonValue& value);

OptionValue readOption(const JsonValue& value);
std::string optionsJson(const Options& options);
Piece readPiece(const JsonValue& value);
std::string pieceJson(const Piece& piece);
std::string waveJson(const Wave& wave);
TileType readTileType(const JsonValue& value);
std::string tileTypeJson(const TileType& type);
CardLayout readCardLayout(const JsonValue& value);
std::string cardLayoutJson(const CardLayout& layout);

/// Sorted, without defaults, and with one tile, piece or card a line.
std::string writeScenarioJson(const Scenario& scenario, PictureBytes pictures = PictureBytes::Inside);

} // namespace hexwright
