#pragma once

#include "sentences/glossary.h"

namespace hexwright {

// Abilities as lines of text. A Message's english() is what is typed and stored, and reads back to the same data.
// Translated, it is only for showing. No sentence holds unknown keys, or parameters that mean nothing where they are.

namespace limits {
/// In bytes, of one line.
constexpr std::size_t sentence = 10'000;
/// In bytes, of all the lines of one text.
constexpr std::size_t sentences = 100'000;
} // namespace limits

/// "Venom. On hit: give Poison to the victim for 2 rounds."
Message sentenceOf(const Ability& ability, const Glossary& glossary);
/// The same without its name.
Message rulesOf(const Ability& ability, const Glossary& glossary);
/// Only when it fires: "Round 3 begins, if the counter leaks is at most 2"
Message sentenceOf(const Trigger& trigger, const Glossary& glossary);

/// Of a card or a trigger, with neither a capital nor a full stop: "deal 2 damage to each enemy"
Message phraseOf(const Effect& effect, const Glossary& glossary);

/// In English, one a line.
std::string textOf(std::span<const Ability> abilities, const Glossary& glossary);
/// In English, on one line: "Take 2 damage, then gain Poison."
std::string textOf(std::span<const Effect> effects, const Glossary& glossary);

/// Why a text cannot be read. Its message names the word and the nearest known one, and its place the character.
class SentenceError : public Error {
public:
    SentenceError(Message cause, Message place, std::size_t first, std::size_t bytes, std::string nearest)
        : Error(std::move(cause), std::move(place)), start(first), length(bytes), suggestion(std::move(nearest))
    {
    }

    // The bytes at fault. There are none where the text stops too early.
    std::size_t start;
    std::size_t length;
    std::string suggestion; ///< what may be meant in their place, if anything
};

/// Finding the word at fault and what may be meant takes a look at every name, and far longer than reading.
enum class Slips { Explained, Unexplained };

// Each throws a SentenceError. A name in quotes is taken even if the glossary lacks it.
Ability readAbility(std::string_view text, const Glossary& glossary);
/// Any number, on one line or on several.
std::vector<Ability> readAbilities(std::string_view text, const Glossary& glossary, Slips slips = Slips::Explained);
std::vector<Effect> readEffects(std::string_view text, const Glossary& glossary);

/// Whether it begins as an ability does, whatever its names and its slips further on.
bool looksLikeAbility(std::string_view text);
/// Whether it reads as effects, whatever its names; or would, but for a slip after its first words.
bool looksLikeEffects(std::string_view text);

/// Something that can come next in an ability.
struct Completion {
    enum class Kind { Words, Name, Example };

    std::string text;      ///< replaces the bytes from `start` to the cursor. It begins with a space if it needs one
    std::size_t start = 0; ///< of what has been typed of it
    Kind kind = Kind::Words;

    bool operator==(const Completion&) const = default;
};

/// At most a hundred, the most usual first. `cursor` counts bytes, and only its own line counts.
std::vector<Completion> completionsAt(std::string_view text, std::size_t cursor, const Glossary& glossary);

} // namespace hexwright
