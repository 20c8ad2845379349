#pragma once

#include "model/scenario.h"

namespace hexwright::sentences {

/// What a sentence says, between its words and the model's structs: a value, or parts under the keys of files.
/// The items of a list are parts without keys.
struct Meaning {
    std::string_view key;
    std::string value;
    std::vector<Meaning> parts;
    bool goesWithoutSaying = false; ///< it is the default
    // The bytes that it was read from.
    std::size_t start = 0;
    std::size_t end = 0;
};

/// Thrown where a text cannot be read. sentences.cpp finds its line and character.
struct Fault {
    Message cause;
    std::size_t start = 0;
    std::size_t end = 0;
    std::string suggestion;
};

/// What `other` is called in an ability: "victim", "target" and so on, or else "other".
std::string roleOfOther(const Ability& ability);
std::string roleOfOther(const Meaning& ability);

/// What a `count` effect must add to bring its counter to 0.
Amount amountThatResets(const Effect& count);

Meaning meaningOf(const Ability& ability);
Meaning meaningOf(const Trigger& trigger);
Meaning meaningOf(std::span<const Effect> effects);

// These throw a Fault.
Ability abilityOf(const Meaning& meaning);
std::vector<Effect> effectsOf(const Meaning& list);

} // namespace hexwright::sentences
