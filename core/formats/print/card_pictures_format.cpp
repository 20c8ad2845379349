#include "formats/format.h"
#include "formats/picture/picture_formats.h"
#include "formats/print/printed_card.h"
#include "formats/unique_names.h"
#include "qtbase/text.h"
#include "render/card_painter.h"
#include "table/csv_writer.h"

#include <QDir>
#include <QImage>
#include <QImageReader>
#include <QPainter>
#include <QtMath>

namespace hexwright {
namespace {

constexpr double millimetresInAnInch = 25.4;
constexpr std::int64_t mostCardPixels = 2'000'000'000;
// By these, an export knows the files of an earlier one.
constexpr auto shopListMark = "Front,Back,Copies";
constexpr auto shopPictureMaker = "Hexwright";

constexpr auto shopWords = std::to_array<std::string_view>({"gamecrafter", "makeplayingcards"});
const OptionSpec shopOption{
    .id = "shop",
    .defaultValue = std::string(shopWords.front()),
    .title = Message::tr("Print shop"),
    .help = Message::tr("Whose bleed the pictures have. Most other shops take the first, of ⅛ inch"),
    .choices = shopWords,
    .choiceTitles = {Message::tr("The Game Crafter (poker: 825 × 1125)"),
                     Message::tr("MakePlayingCards (poker: 822 × 1122)")}};

const OptionSpec dpiOption{
    "dpi", std::int64_t{300}, Message::tr("Resolution (dpi)"), Message::tr("Pixels to an inch"), 150, 600};

/// A card's picture as a shop wants it: upright, and with its bleed.
class ShopPicture {
public:
    ShopPicture(const WriteRequest& request, const CardLayout& layout)
        : m_dpi(request.number(dpiOption)), m_bleed(request.word(shopOption) == shopWords.front() ? 0.125 : 0.12)
    {
        const QSizeF size = sizeOf(layout);
        m_cut = {inchesOf(std::min(size.width(), size.height())), inchesOf(std::max(size.width(), size.height()))};
    }

    [[nodiscard]] QSize pixels() const { return ((m_cut + 2 * QSizeF(m_bleed, m_bleed)) * m_dpi).toSize(); }

    /// paint(painter, the card as it is cut, bleed in millimetres)
    [[nodiscard]] QImage image(auto paint) const
    {
        QImage image(pixels(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QRectF cut({}, m_cut * m_dpi);
        cut.moveCenter(QRectF(image.rect()).center());
        QPainter painter(&image);
        // With some to spare, since a card that is fitted to the shop's size may fall short of it on two sides.
        paint(painter, cut, m_bleed * millimetresInAnInch + 2);
        painter.end();
        image.setDotsPerMeterX(qRound(m_dpi * 1000 / millimetresInAnInch));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        image.setText("Software", shopPictureMaker);
        return image;
    }

private:
    /// Shops cut to quarters of an inch, and sell 2.5 × 3.5 inches as 63 × 88 mm.
    static double inchesOf(double millimetres)
    {
        const double inches = millimetres / millimetresInAnInch;
        const double usual = std::round(inches * 4) / 4;
        return std::abs(usual - inches) * millimetresInAnInch < 1 ? usual : inches;
    }

    int m_dpi;
    double m_bleed; ///< in inches
    QSizeF m_cut;   ///< likewise
};

/// The names are just those that a designer gives a table of cards and its art, such as Gear.csv and Gear-Sword.png.
void refuseToReplaceDesignersFile(const QString& path)
{
    constexpr qint64 head = 64;
    QFile file(path);
    if (!QFileInfo(file).isFile() || file.size() == 0 || !file.open(QIODevice::ReadOnly))
        return;
    const QByteArray start = file.peek(head);
    const bool isOurs = start.startsWith("\x89PNG") ? QImageReader(&file, "png").text("Software") == shopPictureMaker
                                                    : start.contains(shopListMark);
    if (!isOurs) {
        throw Error(Message::tr("this file is not from an earlier export for a print shop, so nothing was written; "
                                "choose another name"),
                    {}, path.toStdString());
    }
}

class CardPictures {
public:
    CardPictures(const WriteRequest& request, WrittenScenario& written)
        : m_request(request), m_files(written.files), m_faces(request.scenario, written.leftOut),
          m_prefix(request.sideFile("-", shopListMark))
    {
    }

    void add(const PrintedCard& face, int copies)
    {
        const ShopPicture picture(m_request, *face.layout);
        const std::string front = addFile(face.deck, qstring(face.card->title()),
                                          picture.image([&](QPainter& painter, const QRectF& cut, double bleed) {
                                              m_faces.paint(painter, face, cut, bleed);
                                          }));
        std::string& back = m_backs[{face.back, face.deck}];
        if (back.empty()) {
            back = addFile(face.deck, "back", picture.image([&](QPainter& painter, const QRectF& cut, double bleed) {
                paintBackIn(painter, face, cut, bleed);
            }));
        }
        m_rows.push_back({front, back, std::to_string(copies), face.deck.toStdString(), face.card->title(),
                          std::to_string(picture.pixels().width()), std::to_string(picture.pixels().height())});
    }

    /// The list comes first. It never goes by the name of a picture.
    void finish()
    {
        const bool namedAsPicture = m_request.name.endsWith(".png", Qt::CaseInsensitive);
        m_files.insert(m_files.begin(), {namedAsPicture ? m_prefix + "list.csv" : m_request.name, csvBytes(m_rows)});
        for (const NamedBytes& file : m_files)
            refuseToReplaceDesignersFile(QDir(m_request.folder).filePath(file.name));
    }

private:
    std::string addFile(const QString& deck, const QString& name, QImage image)
    {
        constexpr int longestPart = 24; // letters of up to three bytes, in names of at most 255
        const QString wanted = (deck.isEmpty() ? QString() : deck.left(longestPart) + u'-') + name.left(longestPart);
        const QString file = m_prefix + qstring(m_names.take(wanted.toStdString())) + ".png";
        m_files.push_back({file, stampedPng(std::move(image), m_request)});
        return file.toStdString();
    }

    const WriteRequest& m_request;
    std::vector<NamedBytes>& m_files;
    FacePainter m_faces;
    QString m_prefix;
    UniqueNames m_names;
    std::map<std::pair<const CardLayout*, QString>, std::string> m_backs;
    std::vector<CsvRow> m_rows{CsvRow{"Front", "Back", "Copies", "Deck", "Card", "Width", "Height"}};
};

WrittenScenario writeCardPictures(const WriteRequest& request)
{
    WrittenScenario written;
    std::vector<std::pair<PrintedCard, int>> faces;
    std::int64_t pixels = 0;
    for (const CardPile& pile : pilesOf(request.scenario, request.deck(), written.leftOut)) {
        std::map<const Card*, std::size_t> places; // a deck may list a card several times
        for (const auto& [card, copies] : pile.cards) {
            if (places.emplace(card, faces.size()).second) {
                faces.emplace_back(printedIn(*card, pile, request.scenario), 0);
                const QSize size = ShopPicture(request, *faces.back().first.layout).pixels();
                pixels += std::int64_t{size.width()} * size.height();
            }
            faces[places[card]].second += copies;
        }
    }
    if (faces.empty())
        throw Error(Message::tr("there are no cards to make pictures of"));
    if (pixels > mostCardPixels) {
        throw Error(
            Message::tr("%1 cards would take more than the limit of %2 million pixels; try one --deck or a lower --dpi")
                .arg(std::ssize(faces))
                .arg(mostCardPixels / 1'000'000));
    }

    CardPictures pictures(request, written);
    for (std::int64_t done = 0; const auto& [face, copies] : faces) {
        request.progress.report(done++, std::ssize(faces));
        pictures.add(face, copies);
    }
    pictures.finish();
    return written;
}

} // namespace

Format cardPicturesFormat()
{
    return {.id = "card-png",
            .title = Message::tr("Cards for a print shop (a PNG each, and their list)"),
            .extensions = {"csv"},
            .write = writeCardPictures,
            .options = {shopOption, dpiOption},
            .takesDeck = true};
}

} // namespace hexwright
