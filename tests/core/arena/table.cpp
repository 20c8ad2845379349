#include "table.h"

#include "catalog/catalog.h"
#include "serial/scenario_json.h"

#include <QStringList>

namespace hexwright {
namespace {

Scenario scenarioFromKeys(const std::string& keys)
{
    std::string json = "{'format': 'hexwright', 'version': 1, 'name': 'test', 'rules': 'arena'" +
                       (keys.empty() ? "" : ", " + keys) + "}";
    std::ranges::replace(json, '\'', '"');
    Notices notices;
    Scenario scenario = readScenarioJson(json, notices);
    if (!notices.empty())
        throw Error(notices.front().message());
    return scenario;
}

std::string piecesJson(const std::string& pieces, const std::vector<Card>& cards)
{
    QStringList items;
    int seat = 0;
    for (const QString& piece : QString::fromStdString(pieces).split("; ", Qt::SkipEmptyParts)) {
        const QStringList words = piece.split(' ');
        const auto card = std::ranges::find(cards, words[0].toStdString(), &Card::id);
        QString fields = "'kind': '%1'";
        if (card != cards.end() && card->kind == CardKind::Hero)
            fields = "'kind': 'start', 'card': '%1', 'seat': " + QString::number(++seat);
        else if (card != cards.end())
            fields =
                card->kind == CardKind::Breeder ? "'kind': 'breeder', 'card': '%1'" : "'kind': 'unit', 'card': '%1'";
        fields = fields.arg(words[0]) + ", 'at': [" + words[1] + "]";
        for (QString setting : words.mid(2))
            fields += ", '" + setting.replace("=", "': ");
        items << "{" + fields + "}";
    }
    return "'pieces': [" + items.join(", ").toStdString() + "]";
}

Tile tileOfGlyph(const Scenario& scenario, char glyph)
{
    for (TileTypeIndex index = firstCustomType; const TileType& type : scenario.tileTypes) {
        if (type.id.front() == glyph - 'A' + 'a')
            return {.type = index};
        ++index;
    }
    return tileOf(static_cast<Terrain>(std::string_view(".~#^?$*").find(glyph)));
}

GameSetup scriptedGame(const TableSetup& setup)
{
    Script script;
    for (const std::string& line : setup.script) {
        const QStringList words = QString::fromStdString(line).replace(',', ' ').split(' ');
        const auto number = [&](int word) { return words.at(word).toInt(); };
        script.push_back({number(0), number(1), words.at(2).toStdString(), Cell{number(3), number(4)},
                          Cell{number(5), number(6)}, words.value(7).toStdString()});
        if (script.back().verb == "ability")
            std::swap(script.back().card, script.back().ability);
    }
    return {.seed = setup.seed, .script = script};
}

} // namespace

Scenario scenarioOf(const TableSetup& setup)
{
    static const Scenario common = scenarioFromKeys("'cards': " + std::string(commonCards));

    Scenario scenario = scenarioFromKeys(setup.json);
    for (const Card& card : common.cards) {
        if (std::ranges::count(scenario.cards, card.id, &Card::id) == 0)
            scenario.cards.push_back(card);
    }
    scenario.pieces = scenarioFromKeys(piecesJson(setup.pieces, scenario.cards)).pieces;
    scenario.options.emplace("initiative", std::string("fixed"));
    scenario.options.emplace("tieOrder", std::string("listed"));
    for (int r = 0; r < std::ssize(setup.rows); ++r) {
        for (int q = 0; q < std::ssize(setup.rows[r]); ++q) {
            if (const char glyph = setup.rows[r][q]; glyph != ' ')
                scenario.tiles.set({q, r}, tileOfGlyph(scenario, glyph));
        }
    }
    return scenario;
}

ArenaTable::ArenaTable(const TableSetup& setup) : m_game(makeRuleSet(scenarioOf(setup)), scriptedGame(setup)) {}

ArenaTable& ArenaTable::to(int round)
{
    while (m_game.match().moment().round < round && m_game.step(Stride::Round)) {
    }
    return *this;
}

QString ArenaTable::units() const
{
    std::vector<Token> tokens = view().tokens;
    std::ranges::sort(tokens, {}, &Token::at);
    QStringList words;
    for (const Token& token : tokens) {
        if (!isUnit(token.kind))
            continue;
        const QString card = QString::fromStdString(token.card);
        const QString at = QString::fromStdString(cellText(token.at));
        const QString count = token.count > 1 ? QString("%1*").arg(token.count) : QString();
        words << (token.kind == TokenKind::Egg ? QString("(%1)@%2").arg(card, at)
                                               : QString("%1%2@%3:%4").arg(count, card, at).arg(token.hp));
    }
    return words.join(' ');
}

QString ArenaTable::spawners() const
{
    QStringList words;
    for (const Token& token : view().tokens) {
        if (!isSpawner(token.kind))
            continue;
        words << QString::fromStdString((token.kind == TokenKind::Breeder ? "breeder@" : "synthesizer@") +
                                        cellText(token.at));
        if (token.seat != wildSeat)
            words << QString("for %1").arg(token.seat);
        if (token.flipped)
            words << "flipped";
    }
    return words.join(' ');
}

QString ArenaTable::log() const
{
    QStringList lines;
    for (const LogEntry& entry : m_game.log())
        lines << QString::fromStdString(m_game.rules().describe(entry.event).english());
    return lines.join('\n');
}

QString ArenaTable::outcome() const
{
    return QString::fromStdString(m_game.match().outcome().describe().english());
}

} // namespace hexwright
