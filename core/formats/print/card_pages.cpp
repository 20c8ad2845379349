#include "formats/print/card_pages.h"

#include "render/card_painter.h"
#include "render/shapes.h"

#include <QtMath>

namespace hexwright {
namespace {

/// Printers leave out up to 5 mm, and a crop mark must still show.
constexpr double cardMargin = 7 * millimetre;
/// For the crop marks of both.
constexpr double betweenBlocks = 2 * markReach + 1 * millimetre;
/// Round a block of backs there are no marks, so their colour can run on farther.
constexpr double outerBleedOfBacks = 3 * millimetre;

int timesIn(double room, double length)
{
    return qFloor(room / length + 1e-6);
}

/// Stacks blocks down the pages.
class CardPlanner {
public:
    CardPlanner(const Pages& pages, double bleed) : m_paper(pages.paper()), m_room(grown(m_paper, -cardMargin))
    {
        m_plan.bleed = bleed;
    }

    /// All have one size, some perhaps on their sides. The first stays upright, unless more then fit a page.
    void add(std::span<const PrintedCard> cards)
    {
        QSizeF cell = sizeOf(*cards.front().layout) * millimetre + 2 * QSizeF(m_plan.bleed, m_plan.bleed);
        const int upright = placesFor(cell);
        const int turned = placesFor(cell.transposed());
        if ((turned > upright && std::ssize(cards) > upright) || (upright == 0 && cell.width() > cell.height()))
            cell.transpose();
        // The widest cards reach into the margin.
        const int columns = std::max(timesIn(m_room.width(), cell.width()), 1);
        while (!cards.empty()) {
            if (m_plan.pages.empty() || timesIn(m_room.height() - m_used, cell.height()) < 1)
                turnPage();
            const int rows = std::max(timesIn(m_room.height() - m_used, cell.height()), 1);
            const auto taken = cards.first(std::min(cards.size(), static_cast<std::size_t>(rows) * columns));
            cards = cards.subspan(taken.size());
            CardBlock block{QPointF(m_paper.center().x() - columns * cell.width() / 2, m_used), cell, columns,
                            std::vector(taken.begin(), taken.end())};
            m_used += block.bounds().height() + betweenBlocks;
            m_plan.pages.back().push_back(std::move(block));
        }
    }

    /// The blocks keep near the top, which mostly leaves room for a footer.
    CardPlan finish()
    {
        for (std::vector<CardBlock>& page : m_plan.pages) {
            const double top = std::min(10 * millimetre, (m_paper.height() - page.back().bounds().bottom()) / 2);
            for (CardBlock& block : page)
                block.corner.ry() += top;
        }
        return std::move(m_plan);
    }

private:
    [[nodiscard]] int placesFor(QSizeF cell) const
    {
        return timesIn(m_room.width(), cell.width()) * timesIn(m_room.height(), cell.height());
    }

    void turnPage()
    {
        if (std::ssize(m_plan.pages) == pageLimit)
            throw tooManyPages();
        m_plan.pages.emplace_back();
        m_used = 0;
    }

    QRectF m_paper;
    QRectF m_room;
    CardPlan m_plan;
    double m_used = 0; ///< of the last page's height
};

void markBlock(Pages& pages, const CardBlock& block, double bleed)
{
    const QRectF bounds = block.bounds();
    const auto cuts = [bleed](double from, double length, double step) {
        QList<double> places;
        for (int i = 0; i < qRound(length / step); ++i)
            places << from + i * step + bleed << from + (i + 1) * step - bleed;
        return places;
    };
    pages.markCuts(bounds, cuts(bounds.left(), bounds.width(), block.cell.width()),
                   cuts(bounds.top(), bounds.height(), block.cell.height()));
}

/// Out to the outer bleed on each side that has no neighbour.
QMarginsF freeSidesOf(const CardBlock& block, int place, double more)
{
    const auto cards = static_cast<int>(block.cards.size());
    const int column = place % block.columns;
    const auto onlyIf = [more](bool free) { return free ? more : 0.0; };
    // Left and right are those of the back.
    return {onlyIf(column == block.columns - 1 || place == cards - 1), onlyIf(place < block.columns),
            onlyIf(column == 0), onlyIf(place + block.columns >= cards)};
}

void printBacks(Pages& pages, const CardBlock& block, double bleed)
{
    const double outer = std::max(bleed, outerBleedOfBacks);
    for (int place = 0; place < std::ssize(block.cards); ++place) {
        QRectF cell = block.cellAt(place);
        cell.moveCenter(pages.behind(cell.center()));
        pages.painter().save();
        pages.painter().setClipRect(cell + freeSidesOf(block, place, outer - bleed));
        paintBackIn(pages.painter(), block.cards[place], grown(cell, -bleed), outer / millimetre);
        pages.painter().restore();
    }
}

} // namespace

QRectF CardBlock::bounds() const
{
    return {corner, QSizeF(std::min(columns, static_cast<int>(cards.size())) * cell.width(), rows() * cell.height())};
}

QRectF CardBlock::cellAt(int place) const
{
    const int row = place / columns;
    return {corner + QPointF(place % columns * cell.width(), row * cell.height()), cell};
}

CardPlan planCards(const Scenario& scenario, std::span<const CardPile> piles, const Pages& pages, double bleed)
{
    constexpr int mostOnAPage = 130; // of the smallest size
    if (copiesIn(piles) > pageLimit * mostOnAPage)
        throw tooManyPages();
    std::map<std::pair<int, int>, std::vector<PrintedCard>, std::greater<>> bySize;
    for (const CardPile& pile : piles) {
        for (const auto& [card, copies] : pile.cards) {
            const PrintedCard face = printedIn(*card, pile, scenario);
            std::vector<PrintedCard>& same = bySize[sidesOf(*face.layout)];
            same.insert(same.end(), copies, face);
        }
    }
    CardPlanner planner(pages, bleed);
    for (const auto& [size, cards] : bySize)
        planner.add(cards);
    return planner.finish();
}

void printCards(Pages& pages, const Scenario& scenario, const CardPlan& plan, Notices& notices)
{
    FacePainter faces(scenario, notices);
    for (const std::vector<CardBlock>& page : plan.pages) {
        const bool footer = page.back().bounds().bottom() + markReach < pages.footerTop();
        pages.beginFront(footer ? Message::tr("%1 · %2").arg(pages.howToPrint()).arg(Message::tr("Cards")) : Message());
        for (const CardBlock& block : page) {
            for (int place = 0; place < std::ssize(block.cards); ++place) {
                faces.paint(pages.painter(), block.cards[place], grown(block.cellAt(place), -plan.bleed),
                            plan.bleed / millimetre);
            }
            markBlock(pages, block, plan.bleed);
        }
        if (!pages.hasBacks())
            continue;
        pages.beginBack(footer ? Message::tr("Cards, backs") : Message());
        for (const CardBlock& block : page)
            printBacks(pages, block, plan.bleed);
    }
}

} // namespace hexwright
