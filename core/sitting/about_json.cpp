#include "sitting/about_json.h"

#include "model/card_fields.h"
#include "serial/json_writer.h"
#include "sitting/board_json.h"
#include "sitting/page_words.h"
#include "sitting/sitting_limits.h"
#include "view/card_facts.h"
#include "view/descriptions.h"
#include "view/fact_line.h"
#include "view/rulebook.h"

namespace hexwright {
namespace {

/// Without the set-up, which is done.
Rulebook rulebookForScreen(const RuleSet& rules)
{
    Rulebook book;
    if (rules.scenario().rules->addRules != nullptr)
        rules.scenario().rules->addRules(book, rules.scenario());
    RuleSection primer{Message::tr("How to play")};
    for (const Message& paragraph : rules.presenter().primer())
        primer.add({}, paragraph);
    primer.addIf(
        !book.dice.empty(), {},
        Message::tr("The rules below are worded for a table. Here the program rolls the dice, draws the cards, "
                    "keeps every count, and moves all that no seat gives orders to."));
    book.sections.insert(book.sections.begin(), std::move(primer));
    std::erase_if(book.sections, [](const RuleSection& section) { return section.entries.empty(); });
    return book;
}

std::string ruleSectionJson(const RuleSection& section, const PageLanguage& language)
{
    const auto entryJson = [&](const RuleEntry& entry) {
        return JsonLine().add("title", language.text(entry.term)).add("text", language.text(entry.text)).json();
    };
    return JsonLine()
        .add("title", language.text(section.title))
        .add("numbered", section.numbered)
        .raw("entries", jsonList(section.entries, entryJson))
        .json();
}

std::string cardsByIdJson(const Scenario& scenario, const PageLanguage& language)
{
    const Glossary glossary(scenario);
    JsonLine cards;
    for (const auto& [id, index] : indexById(scenario.cards)) {
        const Card& card = scenario.cards[index];
        Facts numbers = numbersOf(card, glossary);
        if (card.cost > 0)
            numbers.push_back(Message::tr("%1 %2").arg(findCardField("cost")->title).arg(card.cost));
        std::vector<std::string> lines;
        for (const Message& line : workingsOf(card, glossary))
            lines.push_back(language.sentence(line));
        if (!card.text.empty())
            lines.push_back(card.text);
        cards.raw(id, JsonLine()
                          .add("title", card.title())
                          .add("kind", language.text(titleOf(card.exactKind())))
                          .add("facts", language.text(factLine(numbers)))
                          .add("text", lines)
                          .json());
    }
    return cards.json();
}

Message whatIsRecorded(bool hosted)
{
    return hosted ? Message::tr("This game is a playtest. Every move is recorded, with how long it took, and any name, "
                                "notes and answers that you type. All of it goes to the designer who invited you. "
                                "The other players and anyone who watches see your name and your moves, but neither "
                                "your notes nor your answers.")
                  : Message::tr("This game is a playtest. Every move is recorded, with how long it took, and any name, "
                                "notes and answers that you type. All of it stays in this browser. The designer gets "
                                "it only if you save the replay and send it.");
}

std::string pageWordsJson(const PageLanguage& language)
{
    JsonLine words;
    for (const auto& [key, message] : pageWords())
        words.add(key, language.text(message));
    return words.json();
}

} // namespace

std::string aboutJson(const RuleSet& rules, const SittingTerms& terms, const PageLanguage& language)
{
    const Scenario& scenario = rules.scenario();
    const Rulebook book = rulebookForScreen(rules);
    const auto goalJson = [&](const RuleEntry& entry) {
        return jsonText(
            language.text(entry.term.empty() ? entry.text : Message::tr("%1: %2").arg(entry.term).arg(entry.text)));
    };
    const auto paragraphJson = [&](const Message& paragraph) { return jsonText(language.text(paragraph)); };
    const auto sectionJson = [&](const RuleSection& section) { return ruleSectionJson(section, language); };
    const auto typeJson = [&](TileTypeIndex type) {
        return JsonLine()
            .add("id", tileTypeId(scenario.tileTypes, type))
            .add("title", language.text(tileTypeTitle(scenario.tileTypes, type)))
            .json();
    };
    //: The tag of the language of this translation, such as "de"
    const Message languageTag = Message::tr("en");
    return JsonLine()
        .add("title", scenario.name)
        .add("briefing", scenario.briefing)
        .raw("goal", jsonList(book.goal.entries, goalJson))
        .raw("primer", jsonList(rules.presenter().primer(), paragraphJson))
        .raw("rules", jsonList(book.sections, sectionJson))
        .raw("cards", cardsByIdJson(scenario, language))
        .add("grid", scenario.grid)
        .add("pointy", scenario.pointy)
        .unlessDefault("ticksASecond", ticksASecondOf(scenario))
        .raw("directions", jsonList(directions(scenario.grid), jsonCell))
        .raw("tileTypes", jsonList(allTileTypes(scenario.tileTypes), typeJson))
        .raw("tiles", allTilesJson(scenario.tiles))
        .add("recording", language.text(whatIsRecorded(terms.hosted)))
        .add("questions", terms.questions)
        .raw("limits", JsonLine()
                           .add("name", limits::playerName)
                           .add("note", limits::playerNote)
                           .add("answer", limits::playerAnswer)
                           .add("notes", limits::playerNotes)
                           .json())
        .raw("words", pageWordsJson(language))
        .add("language", language.text(languageTag))
        .json();
}

} // namespace hexwright
