#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hexwright::balance {

// What the program has measured last for playtests, since the same is asked for after every edit and by every command.
// Any thread may call these.

struct KnownFigures {
    std::string key; ///< all that decides them
    std::vector<double> values;
};

std::optional<std::vector<double>> knownFigures(const std::string& key);
void rememberFigures(KnownFigures figures);
/// The oldest first.
std::vector<KnownFigures> allKnownFigures();

} // namespace hexwright::balance
