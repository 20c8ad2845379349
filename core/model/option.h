#pragma once

#include "base/message.h"

#include <map>
#include <span>
#include <variant>

namespace hexwright {

using OptionValue = std::variant<bool, std::int64_t, double, std::string>;

/// The options that a scenario sets. Those that its rule set does not know are kept too.
using Options = std::map<std::string, OptionValue, std::less<>>;

/// As one would type it after `--set id=`.
std::string optionText(const OptionValue& value);

/// The one declaration of a rule option. It drives the inspector, `--set` and the manual's table.
/// It is a switch, a whole number or a word, as its default is. Without choices, a word is any text.
struct OptionSpec {
    std::string_view id;
    OptionValue defaultValue;
    Message title;
    Message help;
    int min = 0;
    int max = 0;
    std::span<const std::string_view> choices;
    std::vector<Message> choiceTitles; ///< one for each
    bool isWorthVarying = true;        ///< in a sweep
    std::string_view namesKind;        ///< of a word that is empty or a card's id: that card's OwnKind::id

    /// Reads typed text. Throws an Error that says what is allowed.
    [[nodiscard]] OptionValue parse(std::string_view text) const;
    /// The scenario's value in this option's own type, or the default. Throws as parse() does.
    [[nodiscard]] OptionValue valueIn(const Options& options) const;
    /// The same, of a whole number.
    [[nodiscard]] int numberIn(const Options& options) const;
};

} // namespace hexwright
