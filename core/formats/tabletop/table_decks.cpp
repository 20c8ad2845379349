#include "formats/tabletop/table_decks.h"

#include "formats/print/printed_card.h"
#include "qtbase/text.h"
#include "render/card_painter.h"
#include "render/colors.h"

#include <QPainter>
#include <QtMath>

namespace hexwright {
namespace {

/// A sheet has at most 10 × 7 slots, which then stay within the 4096 pixels that the game advises.
constexpr std::size_t cardsOnASheet = 69;
constexpr QSizeF largestSlot(409, 585);

/// The game gives every card one height, about that of a poker card, and takes its width from its picture.
constexpr double pokerHeight = 88;
constexpr double cardDepthOnTable = 3.1;

double scaleOf(const CardLayout& layout)
{
    return sizeOf(layout).height() / pokerHeight;
}

/// With a last slot for what others see of a card in a hand.
QSize sheetGrid(std::size_t cards)
{
    // The game's own dialog takes no fewer than two each way.
    const auto places = static_cast<double>(cards + 1);
    const int columns = std::max(2, qCeil(std::sqrt(places * 10 / 7)));
    return {columns, std::max(2, qCeil(places / columns))};
}

QSize slotOf(const CardLayout& layout)
{
    return sizeOf(layout).scaled(largestSlot, Qt::KeepAspectRatio).toSize();
}

/// Cards that are in no deck lie in one pile for each size.
std::vector<CardPile> sortedBySize(std::span<const CardPile> piles, const Scenario& scenario)
{
    std::vector<CardPile> sorted;
    std::map<std::pair<int, int>, CardPile> loose;
    for (const CardPile& pile : piles) {
        if (!pile.deck.empty()) {
            sorted.push_back(pile);
            continue;
        }
        for (const auto& entry : pile.cards) {
            const CardLayout& layout = layoutOf(*entry.first, scenario.layouts);
            loose[{layout.width, layout.height}].cards.push_back(entry);
        }
    }
    std::ranges::copy(loose | std::views::values, std::back_inserter(sorted));
    return sorted;
}

class TableDecks {
public:
    TableDecks(SavedObject& saved, const WriteRequest& request, Notices& notices)
        : m_saved(saved), m_scenario(request.scenario), m_faces(request.scenario, notices)
    {
    }

    void add(const CardPile& pile, TablePlace place, const Progress& progress)
    {
        addSheets(pile, progress);
        place.faceDown = !pile.deck.empty();
        QJsonArray ids;
        QJsonArray cards;
        for (const auto& [card, copies] : pile.cards) {
            const int id = m_ids.at(card);
            const QString key = QString::number(id / 100);
            place.scale = scaleOf(layoutOf(*card, m_scenario.layouts));
            for (int copy = 0; copy < copies; ++copy) {
                QJsonObject each = m_saved.object("Card", qstring(card->title()), place);
                each["CardID"] = id;
                each["CustomDeck"] = QJsonObject{{key, m_sheets.value(key)}};
                each["Hands"] = true;
                each["HideWhenFaceDown"] = true;
                ids << id;
                cards << each;
            }
        }
        if (cards.size() == 1) { // the game has no deck of one card
            m_saved.add(cards.first().toObject());
            return;
        }
        place.scale = scaleOf(layoutOf(*pile.cards.front().first, m_scenario.layouts));
        QJsonObject deck = m_saved.object(
            "DeckCustom", place.faceDown ? qstring(pile.deck) : translated(Message::tr("Other cards")), place);
        deck["DeckIDs"] = ids;
        deck["CustomDeck"] = m_sheets;
        deck["ContainedObjects"] = cards;
        m_saved.add(deck);
    }

private:
    /// A sheet has one back and one size, so each layout of a pile has its own. Copies share a slot.
    void addSheets(const CardPile& pile, const Progress& progress)
    {
        m_ids.clear();
        m_sheets = {};
        std::map<std::string_view, std::vector<PrintedCard>> byLayout;
        for (const auto& [card, copies] : pile.cards) {
            if (const PrintedCard face = printedIn(*card, pile, m_scenario); m_ids.emplace(card, 0).second)
                byLayout[face.layout->name].push_back(face);
        }
        std::int64_t done = 0;
        for (const auto& [name, faces] : byLayout) {
            for (std::size_t first = 0; first < faces.size(); first += cardsOnASheet) {
                progress.report(done, std::ssize(m_ids));
                const auto onSheet = std::span(faces).subspan(first, std::min(cardsOnASheet, faces.size() - first));
                addSheet(onSheet);
                done += std::ssize(onSheet);
            }
        }
    }

    void addSheet(std::span<const PrintedCard> faces)
    {
        // The game rounds the corners itself, and a slot is in whole pixels.
        constexpr double bleed = 1;
        const int number = m_saved.nextSheet();
        const QSize grid = sheetGrid(faces.size());
        const QSize size = slotOf(*faces.front().layout);
        const auto slot = [&](int index) {
            return QRect({index % grid.width() * size.width(), index / grid.width() * size.height()}, size);
        };
        QImage image(grid.width() * size.width(), grid.height() * size.height(), QImage::Format_RGB32);
        image.fill(boardInk);
        QPainter painter(&image);
        for (int i = 0; i < std::ssize(faces); ++i) {
            painter.setClipRect(slot(i));
            m_faces.paint(painter, faces[i], slot(i), bleed);
            // A card's id is its sheet's, followed by two digits for its slot.
            m_ids[faces[i].card] = number * 100 + i;
        }
        const QRect last = slot(grid.width() * grid.height() - 1);
        painter.setClipRect(last);
        paintBackIn(painter, faces.front(), last, bleed);
        painter.end();

        const QString key = QString::number(number);
        m_sheets[key] = QJsonObject{{"FaceURL", m_saved.addImage("cards-" + key, image)},
                                    {"BackURL", m_saved.addImage("back-" + key, image.copy(last))},
                                    {"NumWidth", grid.width()},
                                    {"NumHeight", grid.height()},
                                    {"BackIsHidden", false},
                                    {"UniqueBack", false},
                                    {"Type", 0}};
    }

    SavedObject& m_saved;
    const Scenario& m_scenario;
    FacePainter m_faces;
    // Of the pile at hand.
    QJsonObject m_sheets;
    std::map<const Card*, int> m_ids;
};

} // namespace

void addDecks(SavedObject& saved, const WriteRequest& request, std::span<const CardPile> piles, double z,
              Notices& notices)
{
    const std::vector<CardPile> sorted = sortedBySize(piles, request.scenario);
    QSizeF largest(0, 0);
    for (const CardPile& pile : sorted) {
        for (const auto& [card, copies] : pile.cards)
            largest = largest.expandedTo(sizeOf(layoutOf(*card, request.scenario.layouts)));
    }
    const QSizeF room = largest * cardDepthOnTable / pokerHeight + QSizeF(0.8, 0.8);
    const auto count = static_cast<int>(sorted.size());
    TableDecks decks(saved, request, notices);
    for (int i = 0; i < count; ++i) {
        decks.add(sorted[i], placeInRows(i, count, z - room.height() / 2, {room.width(), -room.height()}),
                  request.progress.part(i, count));
    }
}

} // namespace hexwright
