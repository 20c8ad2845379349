#include "exchange/picture/undrawn.h"

#include "qtbase/text.h"

#include <QFontMetrics>

#include <set>

namespace hexwright {
namespace {

QString lettersWithoutFont(const Scenario& scenario)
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
    for (const Card& card : scenario.cards)
        texts.append(card.title()).append(card.text);

    constexpr std::size_t mostNamed = 8;
    const std::u32string all = qstring(texts).toStdU32String();
    const QFontMetrics metrics{QFont()};
    std::u32string missing;
    for (const char32_t letter : std::set(all.begin(), all.end())) {
        if (missing.size() < mostNamed && letter > U'~' && QChar::isPrint(letter) && !metrics.inFontUcs4(letter))
            missing += letter;
    }
    return QString::fromStdU32String(missing);
}

} // namespace

Notices undrawnDetails(const Scenario& scenario)
{
    Notices notices;
    if (!scenario.tiles.details().empty())
        notices.push_back({Message::tr("the tiles’ rules, garrisons, stockpiles and properties are left out")});
    if (std::ranges::any_of(scenario.pieces, [](const Piece& piece) { return !piece.properties.empty(); }))
        notices.push_back({Message::tr("the pieces’ properties are left out")});
    if (const QString letters = lettersWithoutFont(scenario); !letters.isEmpty()) {
        notices.push_back({Message::tr("no installed font has letters such as “%1”, so they show as boxes")
                               .arg(letters.toStdString())});
    }
    return notices;
}

} // namespace hexwright
