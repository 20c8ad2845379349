#include "formats/print/level_sheet.h"

#include "catalog/catalog.h"
#include "formats/picture/map_picture.h"
#include "formats/print/trait_lines.h"
#include "model/game_type.h"
#include "model/tile_config.h"
#include "qtbase/text.h"
#include "render/letters.h"
#include "render/painter.h"
#include "sentences/sentences.h"
#include "view/descriptions.h"
#include "view/tile_rules.h"
#include "view/token_supply.h"

#include <QRegularExpression>
#include <QTextLayout>

namespace hexwright {
namespace {

/// Runs down the pages.
class SheetFlow {
public:
    explicit SheetFlow(Pages& pages)
        : m_pages(pages), m_body(pages.body().marginsRemoved(QMarginsF(5, 3, 5, 0) * millimetre))
    {
        turnPage();
    }

    [[nodiscard]] const QRectF& body() const { return m_body; }

    /// Room for something that cannot be split.
    QRectF take(double height)
    {
        keepTogether(height);
        return {m_body.left(), std::exchange(m_top, m_top + height), m_body.width(), height};
    }

    void paragraph(QString text, const QFont& font, double indent = 0)
    {
        constexpr std::int64_t mostLettersOnAPage = 10'000;
        if (text.size() > pageLimit * mostLettersOnAPage)
            throw tooManyPages();
        text = drawableText(text);
        // Qt measures the whole rest of a word for each line that it breaks off, so an endless one is given joints.
        static const QRegularExpression longRun(R"((\S{500}))");
        text.replace(longRun, QStringLiteral("\\1\u200b"));
        QTextLayout layout(text.replace(u'\n', QChar::LineSeparator), font, m_pages.painter().device());
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(wrapping);
        layout.setCacheEnabled(true);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
            line.setLineWidth(m_body.width() - indent);
        layout.endLayout();
        for (int i = 0; i < layout.lineCount(); ++i) {
            const QRectF row = take(layout.lineAt(i).height() * 1.15);
            m_pages.painter().setPen(boardInk);
            layout.lineAt(i).draw(&m_pages.painter(), row.topLeft() + QPointF(indent, 0));
        }
    }

    /// Nothing if there are no lines.
    void section(const Message& heading, const QStringList& lines, bool bullets = true)
    {
        if (lines.empty())
            return;
        const QFont font = printFont(3.2 * millimetre);
        keepTogether(20 * millimetre);
        m_top += 3.5 * millimetre;
        paragraph(translated(heading), printFont(4.2 * millimetre, true));
        for (const QString& line : lines) {
            keepTogether(6 * millimetre);
            if (bullets) {
                m_pages.write(QStringLiteral("•"), {m_body.left(), m_top, 4 * millimetre, QFontMetricsF(font).height()},
                              Qt::AlignLeft, font, boardInk);
            }
            paragraph(line, font, bullets ? 4 * millimetre : 0);
        }
    }

private:
    void keepTogether(double height)
    {
        if (m_top + height > m_body.bottom())
            turnPage();
    }

    void turnPage()
    {
        m_pages.begin(Message::tr("Level sheet"));
        m_top = m_body.top();
    }

    Pages& m_pages;
    QRectF m_body;
    double m_top = 0;
};

/// Facts about one thing, as a line.
class FactLine {
public:
    explicit FactLine(const Message& first) : m_facts{translated(first)} {}

    FactLine& add(bool holds, const Message& fact)
    {
        if (holds)
            m_facts << translated(fact);
        return *this;
    }

    [[nodiscard]] QString text() const { return m_facts.join(QStringLiteral(" · ")); }

private:
    QStringList m_facts;
};

std::string listedTitles(const std::vector<std::string>& cards, const CardTitle& titles, const char* between)
{
    std::string list;
    for (const std::string& card : cards)
        list += (list.empty() ? "" : between) + titles(card);
    return list;
}

QString setupLine(const Piece& piece, const Token& token, const CardTitle& titles)
{
    const bool start = piece.kind == PieceKind::Start;
    const bool unit = piece.kind == PieceKind::Unit;
    const Message what = unit ? Message::tr("%1 × %2").arg(piece.count).arg(titleOf(token)) : titleOf(token);
    return FactLine(Message::tr("%1 on %2").arg(what).arg(cellText(piece.at)))
        .add(!piece.name.empty(), Message::tr("“%1”").arg(piece.name))
        .add(start && !heroesOf(piece).empty(), Message::verbatim(listedTitles(heroesOf(piece), titles, " / ")))
        .add(start && piece.team != 0, Message::tr("Team %1").arg(piece.team))
        .add(start && piece.rad != 0, Message::tr("%1 Rad").arg(piece.rad))
        .add(start && !piece.loadout.empty(), Message::tr("Carries %1").arg(listedTitles(piece.loadout, titles, ", ")))
        .add(unit && piece.seat != wildSeat, Message::tr("Seat %1").arg(piece.seat))
        .add(piece.flipped, Message::tr("Flipped"))
        .add(!piece.lane.empty(), Message::tr("Lane %1").arg(piece.lane))
        .text();
}

QStringList setupLines(const Scenario& scenario, const BoardView& view, const CardTitle& titles)
{
    std::multimap<std::pair<PieceKind, int>, QString> sorted;
    for (std::size_t i = 0; i < scenario.pieces.size(); ++i) {
        const Piece& piece = scenario.pieces[i];
        sorted.emplace(std::pair(piece.kind, piece.seat), setupLine(piece, view.tokens[i], titles));
    }
    QStringList lines;
    for (const auto& [order, line] : sorted)
        lines << line;
    const UnitIndex units(scenario.cards);
    for (const auto& [cell, details] : scenario.tiles.details()) {
        const Card* unit = units.chosenBy(details.config);
        if (unit == nullptr && details.rule == TileRule::None && details.garrison == 0 && details.stockpile == 0)
            continue;
        const Message type = tileTypeTitle(scenario.tileTypes, scenario.tiles.at(cell).type);
        lines << FactLine(Message::tr("%1 on %2").arg(type).arg(cellText(cell)))
                     .add(details.rule == TileRule::Spawn, Message::tr("Spawns units"))
                     .add(details.rule == TileRule::Produce, Message::tr("Produces resources"))
                     .add(unit != nullptr, Message::tr("Unit: %1").arg(unit == nullptr ? "" : unit->title()))
                     .add(details.garrison != 0, Message::tr("Garrison of %1").arg(details.garrison))
                     .add(details.stockpile != 0, Message::tr("Stockpile of %1").arg(details.stockpile))
                     .text();
    }
    return lines;
}

QStringList waveLines(const Scenario& scenario, const CardTitle& titles)
{
    QStringList lines;
    for (const Wave& wave : scenario.waves) {
        lines << FactLine(summaryOf(wave, titles))
                     .add(wave.every == 1, Message::tr("Again every round"))
                     .add(wave.every > 1, Message::tr("Again every %1 rounds").arg(wave.every))
                     .add(!wave.lane.empty(), Message::tr("Lane %1").arg(wave.lane))
                     .text();
    }
    return lines;
}

QStringList tileLines(const Scenario& scenario, const Glossary& glossary)
{
    QStringList lines;
    for (const TileType& type : scenario.tileTypes | std::views::filter(hasOwnRules)) {
        FactLine line(Message::verbatim(type.title()));
        line.add(type.behavesAs != Terrain::Generic, Message::tr("Behaves as %1").arg(titleOf(type.behavesAs)));
        for (const Message& rule : groundRulesOf(type))
            line.add(true, rule);
        for (const Ability& ability : type.abilities)
            line.add(true, sentenceOf(ability, glossary));
        lines << line.text();
    }
    return lines;
}

QStringList triggerLines(const Scenario& scenario, const Glossary& glossary)
{
    QStringList lines;
    for (const Trigger& trigger : scenario.triggers) {
        FactLine line(sentenceOf(trigger, glossary));
        for (const Effect& effect : trigger.effects)
            line.add(true, phraseOf(effect, glossary));
        lines << line.add(trigger.repeat, Message::tr("Repeats")).text();
    }
    return lines;
}

QStringList deckLines(const Scenario& scenario, const CardTitle& titles)
{
    QStringList lines;
    for (const Deck& deck : scenario.decks) {
        FactLine line(Message::tr("%1 (%2)").arg(deck.name).arg(titleOf(deck.role)));
        line.add(true, deck.shuffle ? Message::tr("Shuffled") : Message::tr("In this order from the top"));
        for (const DeckEntry& entry : deck.cards)
            line.add(true, Message::tr("%1 × %2").arg(entry.copies).arg(titles(entry.card)));
        lines << line.text();
    }
    return lines;
}

Message settingTitle(const OptionSpec& spec, const std::string& value)
{
    if (std::holds_alternative<bool>(spec.defaultValue) && (value == "true" || value == "false"))
        return value == "true" ? Message::tr("Yes") : Message::tr("No");
    const auto choice = std::ranges::find(spec.choices, value);
    return choice == spec.choices.end() ? Message::verbatim(value) : spec.choiceTitles[choice - spec.choices.begin()];
}

QStringList optionLines(const Scenario& scenario)
{
    const auto& specs = scenario.rules->options;
    QStringList lines;
    for (const auto& [id, value] : scenario.options) {
        const auto spec = std::ranges::find(specs, id, &OptionSpec::id);
        const std::string text = optionText(value);
        lines << translated(spec == specs.end()
                                ? Message::tr("%1: %2").arg(id).arg(text)
                                : Message::tr("%1: %2").arg(spec->title).arg(settingTitle(*spec, text)));
    }
    return lines;
}

/// A board game's rules fit on its sheet. Others may say how their tokens are used.
QStringList ruleLines(const Scenario& scenario)
try {
    QStringList lines;
    for (const Message& paragraph :
         scenario.rules->board ? makeRuleSet(scenario)->presenter().primer() : TokenSupply(scenario).howToPlay)
        lines << translated(paragraph);
    return lines;
} catch (const Error& error) {
    return {sentence(error.message())};
}

void printSheetMap(Pages& pages, SheetFlow& flow, const BoardView& view)
{
    constexpr int mostTilesAsShapes = 3000; // a larger map is a picture, which is smaller and quicker to show
    constexpr double legendRowHeight = 6.8 * millimetre;
    const QRectF frame = frameOf(view);
    const double width = flow.body().width();
    const double tallest = flow.body().height() * (view.tiles.size() > 300 ? 0.7 : 0.5);
    const QSizeF size = frame.size().scaled(width, tallest, Qt::KeepAspectRatio);
    const QRectF box = flow.take(size.height());
    if (view.tiles.size() <= mostTilesAsShapes) {
        BoardPainter(view, {.coordinates = true}).paint(pages.painter(), frame, box);
    } else {
        const MapPicture picture(view, qRound(std::max(size.width(), size.height())), false);
        pages.painter().drawImage(QRectF({box.center().x() - size.width() / 2, box.top()}, size), picture.image());
    }
    const Legend legend(view);
    const QRectF under = flow.take(legend.height(width, legendRowHeight));
    legend.paint(pages.painter(), under.topLeft(), width, legendRowHeight);
}

} // namespace

void printLevelSheet(Pages& pages, const Scenario& scenario)
{
    const BoardView view = viewOf(scenario);
    const CardTitle titles = titlesIn(scenario.cards);
    const Glossary glossary(scenario);
    SheetFlow flow(pages);
    flow.paragraph(qstring(scenario.name), printFont(7.5 * millimetre, true));
    if (!scenario.tiles.empty())
        printSheetMap(pages, flow, view);
    if (!scenario.briefing.empty())
        flow.section(Message::tr("Briefing"), qstring(scenario.briefing).split(u'\n'), false);
    flow.section(Message::tr("How to play"), ruleLines(scenario), !scenario.rules->board);
    flow.section(Message::tr("Setup"), setupLines(scenario, view, titles));
    flow.section(Message::tr("Tiles"), tileLines(scenario, glossary));
    flow.section(Message::tr("Waves"), waveLines(scenario, titles));
    flow.section(Message::tr("Triggers"), triggerLines(scenario, glossary));
    flow.section(Message::tr("Traits"), traitLines(scenario));
    flow.section(Message::tr("Decks"), deckLines(scenario, titles));
    flow.section(Message::tr("Rule options"), optionLines(scenario));
}

} // namespace hexwright
