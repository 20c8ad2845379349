#include "rules/arena/text/table_dice.h"

#include "base/word_lists.h"

#include <map>

namespace hexwright::arena {
namespace {

Message spanText(std::int64_t least, std::int64_t most)
{
    return Message::verbatim(std::to_string(least) + (least == most ? "" : "–" + std::to_string(most)));
}

/// A d6 wherever it will do, since every household has one.
Message howToRoll(Rulebook& book, std::int64_t results)
{
    constexpr std::array dice{6, 8, 10, 12, 20};
    const auto die = std::ranges::find_if(dice, [&](int sides) { return sides >= results; });
    if (die == dice.end()) {
        book.dice.insert(10);
        return Message::tr("Roll a d10 for each digit of %1, with 10 as 0, and again if the number is above that. Add "
                           "it to the lowest value.")
            .arg(results - 1);
    }
    book.dice.insert(*die);
    const std::int64_t faces = *die / results;
    Message how = Message::tr("Roll a d%1, take off 1, and add that to the lowest value.").arg(*die);
    if (faces > 1) {
        std::vector<Message> steps;
        for (std::int64_t more = 1; more < results; ++more)
            steps.push_back(Message::tr("+%1 on %2").arg(more).arg(spanText(more * faces + 1, (more + 1) * faces)));
        how = Message::tr("Roll a d%1: the lowest value on %2, %3.")
                  .arg(*die)
                  .arg(spanText(1, faces))
                  .arg(commaSeparated(steps));
    }
    if (faces * results == *die)
        return how;
    return Message::tr("%1 Roll again on %2.").arg(how).arg(spanText(faces * results + 1, *die));
}

Message howToTry(Rulebook& book, int chance)
{
    for (const int sides : {6, 10, 20}) {
        if (chance * sides % 100 == 0) {
            book.dice.insert(sides);
            return Message::tr("It works on %1 of a d%2.").arg(spanText(1, chance * sides / 100)).arg(sides);
        }
    }
    book.dice.insert(10);
    return Message::tr("Roll a d10 for the tens and again for the ones, with 10 as 0. It works below %1.").arg(chance);
}

} // namespace

void addDiceRules(Rulebook& book, std::span<const Roll> rolls, const std::set<int>& chances)
{
    std::map<std::int64_t, std::set<int>> lowestByResults;
    for (const Roll roll : rolls) {
        if (roll.most > roll.least)
            lowestByResults[std::int64_t{roll.most} - roll.least + 1].insert(roll.least);
    }
    RuleSection section{Message::tr("Dice")};
    for (const auto& [results, lowest] : lowestByResults) {
        std::vector<Message> spans;
        for (const int least : lowest)
            spans.push_back(spanText(least, least + results - 1));
        section.add(commaSeparated(spans), howToRoll(book, results));
    }
    for (const int chance : chances) {
        if (chance > 0 && chance < 100)
            section.add(Message::tr("%1% chance").arg(chance), howToTry(book, chance));
    }
    book.sections.push_back(std::move(section));
}

} // namespace hexwright::arena
