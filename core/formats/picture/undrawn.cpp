#include "formats/picture/undrawn.h"

#include "links/effect_lists.h"
#include "qtbase/text.h"
#include "render/letters.h"

namespace hexwright {
namespace {

QString drawnTextsOf(const Scenario& scenario)
{
    std::string texts = scenario.name + scenario.briefing;
    const auto addNames = [&](const auto& things) {
        for (const auto& thing : things)
            texts += thing.name;
    };
    addNames(scenario.tileTypes);
    addNames(scenario.pieces);
    addNames(scenario.lanes);
    addNames(scenario.areas);
    addNames(scenario.decks);
    for (const TileType& type : scenario.tileTypes) {
        texts += type.name.empty() ? type.id : std::string();
        addNames(type.abilities);
    }
    for (const Card& card : scenario.cards)
        texts += card.title();
    const auto addTexts = [&](const std::vector<Effect>& effects) {
        for (const Effect& effect : effects)
            texts.append(effect.text).append(effect.genus).append(effect.name);
    };
    forEachEffectList(scenario.triggers, addTexts);
    forEachEffectList(scenario.tileTypes, addTexts);
    for (const auto& [id, value] : scenario.options)
        texts.append(id).append(optionText(value));
    return qstring(texts);
}

} // namespace

Message noFontFor(const std::u32string& letters)
{
    constexpr std::size_t mostNamed = 8;
    return Message::tr(
               "no installed font has letters such as “%1”, so their plain forms or their Unicode numbers stand in")
        .arg(QString::fromStdU32String(letters.substr(0, mostNamed)).toStdString());
}

Notices undrawnDetails(const Scenario& scenario)
{
    Notices notices;
    if (!scenario.tiles.details().empty())
        notices.push_back({Message::tr("the tiles’ rules, garrisons, stockpiles and properties are left out")});
    if (std::ranges::any_of(scenario.pieces, [](const Piece& piece) { return !piece.properties.empty(); }))
        notices.push_back({Message::tr("the pieces’ properties are left out")});
    if (const std::u32string letters = lettersWithoutFont(drawnTextsOf(scenario)); !letters.empty())
        notices.push_back({noFontFor(letters)});
    return notices;
}

} // namespace hexwright
