#pragma once

#include "model/card_fields.h"
#include "sentences/glossary.h"

namespace hexwright {

/// A stat that every card of its kind has some of, and that stands among its numbers. One whose default is nothing, or
/// a hundred per cent, only sets a card apart.
bool isCommonNumber(const CardField& field);

/// "Mining 1" and what that means, or "Beats: Riders" alone.
struct StatLine {
    std::string_view id;
    Message lead;
    Message rest;
};

/// The other stats, so far as they tell a player something.
std::vector<StatLine> statLinesOf(const Card& card, const Glossary& glossary);

/// "HP 20", "AP 4", "Damage 2–3": those that are not a plain card's, but for the cost.
std::vector<Message> numbersOf(const Card& card, const Glossary& glossary = {});

/// What it does, a line each, besides its own text. A line may lack its capital.
std::vector<Message> workingsOf(const Card& card, const Glossary& glossary);

} // namespace hexwright
