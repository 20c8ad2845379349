#pragma once

#include "model/game_account.h"
#include "model/recorded_game.h"

namespace hexwright {

class JsonValue;

/// Of an account in a file. Texts count in bytes.
namespace limits {
constexpr std::size_t accountId = 64;
constexpr std::size_t accountName = 400;
constexpr std::size_t accountText = 8000;
constexpr std::size_t accountNotes = 5000;
constexpr std::size_t questions = 3;
} // namespace limits

std::string accountJson(const GameAccount& account);
GameAccount readAccount(const JsonValue& value);
/// The same for one that anybody may have written. It must keep to the limits, and fit its game.
GameAccount readCheckedAccount(const JsonValue& value, const RecordedGame& game);

} // namespace hexwright
