#include "sentence_exercise.h"

#include "sentences/library.h"
#include "sentences/sentences.h"

#include <stdexcept>

namespace hexwright {
namespace {

/// With titles that are alike, and that are words of the grammar.
Glossary awkwardGlossary()
{
    using enum CardKind;
    Scenario scenario;
    scenario.cards = readyStatuses();
    scenario.cards.insert(scenario.cards.end(), {{.id = "mite", .name = "Mite", .kind = Critter, .genus = "Big bug"},
                                                 {.id = "mite-2", .name = "Mite", .kind = Critter},
                                                 {.id = "foe", .name = "Enemy", .kind = Critter},
                                                 {.id = "guard", .name = "Guard Drone", .kind = Drone},
                                                 {.id = "rich", .name = "Two Rad", .kind = Status}});
    scenario.areas = {{"North gate"}};
    return Glossary(scenario);
}

void checkReadsBack(const auto& things, const Glossary& glossary, const auto& read)
{
    const std::string text = textOf(things, glossary);
    try {
        if (text.size() <= limits::sentence && textOf(read(text, glossary), glossary) != text)
            throw std::logic_error("this reads back as something else: " + text);
    } catch (const Error& error) {
        throw std::logic_error("this does not read back: " + text + ": " + error.what());
    }
}

} // namespace

void exerciseSentences(std::string_view text)
{
    static const Glossary glossary = awkwardGlossary();
    for (const Completion& completion : completionsAt(text, text.size() / 2, glossary)) {
        if (completion.start > text.size() / 2)
            throw std::logic_error("a completion begins after the cursor");
    }
    try {
        if (looksLikeAbility(text))
            checkReadsBack(readAbilities(text, glossary), glossary,
                           [](std::string_view again, const Glossary& names) { return readAbilities(again, names); });
        else
            checkReadsBack(readEffects(text, glossary), glossary, readEffects);
    } catch (const SentenceError& error) {
        if (error.start + error.length > text.size())
            throw std::logic_error("an error lies outside the text");
        throw;
    }
}

} // namespace hexwright
