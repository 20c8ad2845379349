#pragma once

#include <chrono>

namespace hexwright::limits {

/// Of a map that is played in a browser.
constexpr int sittingTiles = 110'000;
/// A game whose journal has so many lines ends unfinished.
constexpr int journalLines = 200'000;
/// In bytes.
constexpr std::size_t callBody = 64 << 10;
constexpr int actionsOfACall = 64;
/// In real time, where each unit of an order counts.
constexpr int ordersOfACall = 500;
constexpr int logLinesOfACall = 100;

// In characters.
constexpr int playerName = 40;
constexpr int playerNote = 1000;
constexpr int playerAnswer = 2000;

// For each seat.
constexpr int playerNotes = 200;
/// Of its name and its answers.
constexpr int playerRewrites = 100;

/// In real time, a person whose page has not called for so long has gone.
constexpr std::chrono::seconds absence{6};
/// A longer silence is a break.
constexpr std::chrono::milliseconds silence = std::chrono::minutes(10);

} // namespace hexwright::limits
