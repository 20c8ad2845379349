#include "formats/picture/svg_values.h"
#include "qtbase/text.h"
#include "render/card_painter.h"
#include "render/painter.h"
#include "render/shapes.h"
#include "report/heat_pictures.h"
#include "report/html_parts.h"
#include "report/review.h"

#include <QPainter>

namespace hexwright {
namespace {

constexpr int reviewMapWidth = 500;
constexpr int reviewCardWidth = 200;
constexpr int mostCardsShown = 60;

QString htmlSide(const Message& title, const QImage& image, QSize size)
{
    return htmlElement("figure", htmlElement("figcaption", htmlText(title)) + htmlImage(image, size, title));
}

QString htmlMapPair(const ReviewPart& part, const std::vector<Cell>& changed, const QRectF& frame)
{
    const auto side = [&](const Message& title, const Scenario& scenario) {
        const HeatPictures pictures(scenario, reviewMapWidth, reviewMapWidth, frame);
        return htmlSide(title, changed.empty() ? pictures.board() : pictures.imageWith(changed), pictures.size());
    };
    const QString before = part.before ? side(Message::tr("Before"), *part.before) : QString();
    return htmlElement("div", before + side(Message::tr("After"), part.after), "pair");
}

/// Both in one frame, and once more from close by if that tells more.
QString htmlChangedMaps(const ReviewPart& part)
{
    std::vector<Cell> changed;
    for (const Difference& difference : part.differences)
        changed.insert(changed.end(), difference.at.begin(), difference.at.end());
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());
    if (changed.empty() && part.before)
        return {};
    const QRectF whole = frameOf(viewOf(part.after)) | (part.before ? frameOf(viewOf(*part.before)) : QRectF());
    QString html = htmlMapPair(part, changed, whole);
    if (changed.empty())
        return html;
    constexpr QPointF around(10, 8);
    QRectF near;
    for (const Cell cell : changed) {
        const QPointF centre = pointOf(part.after.tiling(), cell);
        near |= QRectF(centre - around, centre + around);
    }
    if (std::max(near.width(), near.height()) * 2 < std::max(whole.width(), whole.height()))
        html += htmlMapPair(part, changed, near);
    return html + htmlElement("p", htmlText(Message::tr("The hexes that changed are ringed, and keep their colours.")),
                              "meaning");
}

/// Paints the cards of one version.
class ReviewedCards {
public:
    explicit ReviewedCards(const Scenario& scenario) : m_scenario(scenario), m_glossary(scenario) {}

    /// Empty if this version lacks the card.
    [[nodiscard]] QString html(const Message& title, const std::string& id) const
    {
        const auto card = std::ranges::find(m_scenario.cards, id, &Card::id);
        if (card == m_scenario.cards.end())
            return {};
        const CardLayout& layout = layoutOf(*card, m_scenario.layouts);
        const QSize size = sizeOf(layout)
                               .scaled(reviewCardWidth, 2 * reviewCardWidth, Qt::KeepAspectRatio)
                               .toSize()
                               .expandedTo({1, 1});
        QImage image(size * 2, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintCard(painter, *card, layout, m_glossary, image.rect());
        painter.end();
        return htmlSide(title, image, size);
    }

private:
    const Scenario& m_scenario;
    Glossary m_glossary;
};

/// A line each, and under a card's its faces.
QString htmlDifferences(const ReviewPart& part)
{
    if (!part.before)
        return {};
    static const std::array<QString, 3> signs{"+", "−", "~"};
    const ReviewedCards before(*part.before);
    const ReviewedCards after(part.after);
    QString lines;
    QString cards;
    int cardsShown = 0;
    for (const Difference& difference : part.differences) {
        const QString classes = qstring(std::string(nameOf(difference.change)));
        const QString line = htmlElement("p",
                                         htmlSign(signs.at(static_cast<std::size_t>(difference.change))) +
                                             htmlText(Message::verbatim(sentence(difference.text).toStdString())),
                                         "line");
        if (difference.what != "card" || ++cardsShown > mostCardsShown) {
            lines += htmlElement("div", line, classes);
            continue;
        }
        const QString faces =
            before.html(Message::tr("Before"), difference.name) + after.html(Message::tr("After"), difference.name);
        cards += htmlElement("div", line + htmlElement("div", faces, "pair"), "card " + classes);
    }
    if (part.differences.empty())
        lines = htmlElement("p", htmlText(Message::tr("It uses cards, decks or tile types that changed.")));
    return lines + htmlElement("div", cards, "cards");
}

QString htmlPart(const ReviewPart& part)
{
    const Message title = part.scenario.empty() ? Message::tr("The project") : Message::verbatim(part.scenario);
    QString html = htmlElement("h2", htmlText(title));
    if (!part.scenario.empty())
        html += htmlChangedMaps(part);
    html += htmlDifferences(part);
    if (part.play) {
        for (const ReportSection& section : playChangeSections(*part.play))
            html += htmlElement("h3", htmlText(section.title)) + htmlWords(section);
    }
    return htmlElement("section", html);
}

} // namespace

QByteArray htmlReview(const Review& review)
{
    const ReportSection glance = glanceSection(review);
    QString body = htmlElement("p", htmlText(Message::tr("Before: %1").arg(review.before)), "basis") +
                   htmlElement("p", htmlText(Message::tr("After: %1").arg(review.after)), "basis") +
                   htmlElement("section", htmlElement("h2", htmlText(glance.title)) + htmlWords(glance));
    for (const ReviewPart& part : review.parts)
        body += htmlPart(part);
    return htmlPage(Message::tr("Review of a change"), body, "review");
}

} // namespace hexwright
