#include "formats/format.h"
#include "formats/left_out.h"
#include "formats/picture/map_picture.h"
#include "formats/picture/picture_formats.h"
#include "formats/picture/undrawn.h"
#include "formats/print/card_piles.h"
#include "formats/tabletop/card_sheets.h"
#include "qtbase/text.h"
#include "render/painter.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace hexwright {
namespace {

constexpr std::int64_t mostCardsOnATable = 20'000;

const OptionSpec baseUrlOption{
    "base-url", std::string(), Message::tr("Pictures’ address"),
    Message::tr("Where you will share the pictures, such as https://example.org/game. Without it, copy them into "
                "the game’s Mods/Images folder")};

/// What stands before each picture's name. Empty if none was given.
QString baseAddress(const WriteRequest& request)
{
    const QString typed = qstring(request.word(baseUrlOption)).trimmed();
    if (typed.isEmpty())
        return {};
    const QUrl url = QDir::isAbsolutePath(typed) ? QUrl::fromLocalFile(typed) : QUrl(typed);
    const bool isWeb = (url.scheme() == u"https" || url.scheme() == u"http") && !url.host().isEmpty();
    if (!url.isValid() || !(isWeb || url.isLocalFile()) || url.hasQuery() || url.hasFragment()) {
        throw Error(Message::tr("“%1” is not the address of a folder, such as https://example.org/game")
                        .arg(typed.toStdString()),
                    Message::tr("option %1").arg(baseUrlOption.id));
    }
    const QString address = url.toString(isWeb ? QUrl::FullyEncoded : QUrl::PrettyDecoded);
    return address.endsWith(u'/') ? address : address + u'/';
}

/// Gathers the objects of a save file, and the pictures that they name.
class SavedObject {
public:
    SavedObject(const WriteRequest& request, Notices& notices)
        : m_request(request), m_notices(notices), m_base(baseAddress(request))
    {
    }

    void addBoard()
    {
        const BoardView view = viewOf(m_request.scenario);
        const QSizeF frame = frameOf(view).size();
        const double longer = std::max(frame.width(), frame.height());
        const MapPicture picture(view, qRound(std::min(longer * 128, 4096.0)), m_request.isOn(coordinatesOption));
        // Cells about as wide as the game's own pieces, while that fits a table.
        const double scale = std::min(longer * 0.5, 18.0) * std::min(frame.width(), frame.height()) / longer;

        QJsonObject board = object("Custom_Tile", m_request.scenario.name, {}, false, scale);
        board["Description"] = plain(m_request.scenario.briefing);
        board["Locked"] = true;
        board["CustomImage"] = QJsonObject{
            {"ImageURL", addImage("board", picture.image())},
            {"ImageSecondaryURL", ""},
            {"ImageScalar", 1},
            {"WidthScale", 0},
            {"CustomTile", QJsonObject{{"Type", 0}, {"Thickness", 0.1}, {"Stackable", false}, {"Stretch", true}}}};
        m_objects << board;
        m_boardEdge = scale * std::max(1.0, frame.height() / frame.width());
    }

    void addCards(std::span<const CardPile> piles)
    {
        addSheets(piles);
        constexpr int pilesInARow = 10;
        const double middle = (std::min<double>(static_cast<double>(piles.size()), pilesInARow) - 1) / 2;
        for (int i = 0; i < std::ssize(piles); ++i) {
            const int row = i / pilesInARow;
            addPile(piles[i], {(i % pilesInARow - middle) * 3, -m_boardEdge - 2.5 - row * 4});
        }
    }

    std::vector<NamedBytes> finish()
    {
        const QJsonObject save{{"SaveName", plain(m_request.scenario.name)},
                               {"GameMode", ""},
                               {"Date", ""},
                               {"Table", ""},
                               {"Sky", ""},
                               {"Note", m_request.revision.empty() ? "" : "Revision " + qstring(m_request.revision)},
                               {"LuaScript", ""},
                               {"LuaScriptState", ""},
                               {"XmlUI", ""},
                               {"ObjectStates", m_objects}};
        if (m_bracketsChanged)
            m_notices.push_back(
                {Message::tr("brackets in tooltips are changed, since the game would read them as markup")});
        if (m_base.isEmpty() && !m_files.empty()) {
            m_notices.push_back({Message::tr("the pictures have no address, so copy them into the game’s Mods/Images "
                                             "folder; to share them, give --base-url")});
        }
        m_files.insert(m_files.begin(), {m_request.name, QJsonDocument(save).toJson()});
        return std::move(m_files);
    }

private:
    /// The game reads [b] as BBCode, {en} as a language and <b> as rich text.
    QString plain(const std::string& text)
    {
        constexpr QStringView markup = u"[]{}<>";
        constexpr QStringView harmless = u"()()‹›";
        QString changed = qstring(text);
        for (QChar& letter : changed) {
            if (const qsizetype index = markup.indexOf(letter); index >= 0) {
                letter = harmless[index];
                m_bracketsChanged = true;
            }
        }
        return changed;
    }

    /// Returns its URL.
    QString addImage(const QString& part, QImage image)
    {
        const QString name = m_request.sideFile(u'-' + part + ".png", R"("ObjectStates")");
        m_files.push_back({name, stampedPng(std::move(image), m_request)});
        return m_base + (m_base.startsWith(u"http") ? QString(QUrl::toPercentEncoding(name)) : name);
    }

    QJsonObject object(const QString& kind, const std::string& name, QPointF at, bool faceDown, double scale = 1)
    {
        const QJsonObject transform{{"posX", at.x()},  {"posY", 1},   {"posZ", at.y()},
                                    {"rotX", 0},       {"rotY", 180}, {"rotZ", faceDown ? 180 : 0},
                                    {"scaleX", scale}, {"scaleY", 1}, {"scaleZ", scale}};
        return {{"GUID", QStringLiteral("%1").arg(++m_made, 6, 16, QChar(u'0'))},
                {"Name", kind},
                {"Nickname", plain(name)},
                {"Transform", transform},
                {"ColorDiffuse", QJsonObject{{"r", 1}, {"g", 1}, {"b", 1}}},
                {"Locked", false},
                {"Tooltip", true}};
    }

    /// Each card is on one sheet, however many copies and decks it has.
    void addSheets(std::span<const CardPile> piles)
    {
        std::vector<const Card*> faces;
        for (const CardPile& pile : piles) {
            for (const auto& [card, copies] : pile.cards) {
                // A card's id is its sheet's, followed by two digits for its slot.
                const std::size_t id = (faces.size() / cardsOnASheet + 1) * 100 + faces.size() % cardsOnASheet;
                if (m_cardIds.emplace(card, static_cast<int>(id)).second)
                    faces.push_back(card);
            }
        }
        const Glossary glossary(m_request.scenario);
        const QImage back = cardBackImage(qstring(m_request.scenario.name));
        const QString backUrl = addImage("back", back);
        for (std::size_t first = 0; first < faces.size(); first += cardsOnASheet) {
            m_request.progress.report(static_cast<std::int64_t>(first), std::ssize(faces));
            const auto cards = std::span(faces).subspan(first, std::min(cardsOnASheet, faces.size() - first));
            const QString key = QString::number(first / cardsOnASheet + 1);
            m_sheets[key] =
                QJsonObject{{"FaceURL", addImage("cards-" + key, cardSheetImage(cards, glossary, back, m_notices))},
                            {"BackURL", backUrl},
                            {"NumWidth", sheetGrid(cards.size()).width()},
                            {"NumHeight", sheetGrid(cards.size()).height()},
                            {"BackIsHidden", false},
                            {"UniqueBack", false},
                            {"Type", 0}};
        }
    }

    void addPile(const CardPile& pile, QPointF at)
    {
        const bool faceDown = !pile.deck.empty();
        QJsonArray ids;
        QJsonArray cards;
        QJsonObject sheets;
        for (const auto& [card, copies] : pile.cards) {
            const int id = m_cardIds.at(card);
            const QString key = QString::number(id / 100);
            sheets[key] = m_sheets.value(key);
            for (int copy = 0; copy < copies; ++copy) {
                QJsonObject each = object("Card", card->title(), at, faceDown);
                each["CardID"] = id;
                each["CustomDeck"] = QJsonObject{{key, m_sheets.value(key)}};
                each["Hands"] = true;
                each["HideWhenFaceDown"] = true;
                ids << id;
                cards << each;
            }
        }
        if (cards.size() == 1) { // the game has no deck of one card
            m_objects << cards.first();
            return;
        }
        QJsonObject deck = object(
            "DeckCustom", faceDown ? pile.deck : translated(Message::tr("Other cards")).toStdString(), at, faceDown);
        deck["DeckIDs"] = ids;
        deck["CustomDeck"] = sheets;
        deck["ContainedObjects"] = cards;
        m_objects << deck;
    }

    const WriteRequest& m_request;
    Notices& m_notices;
    QString m_base;
    std::vector<NamedBytes> m_files;
    QJsonArray m_objects;
    QJsonObject m_sheets;
    std::map<const Card*, int> m_cardIds;
    double m_boardEdge = 0; ///< from the table's middle
    int m_made = 0;
    bool m_bracketsChanged = false;
};

WrittenScenario writeTabletop(const WriteRequest& request)
{
    const Scenario& scenario = request.scenario;
    Notices notices;
    const std::vector<CardPile> piles = pilesOf(scenario, request.deck(), notices);
    if (copiesIn(piles) > mostCardsOnATable) {
        throw Error(Message::tr("this would put %1 cards on the table, and the limit is %2; try one --deck")
                        .arg(copiesIn(piles))
                        .arg(mostCardsOnATable));
    }

    std::ranges::copy(undrawnDetails(scenario), std::back_inserter(notices));
    SavedObject saved(request, notices);
    if (request.deck() == nullptr) {
        using enum ScenarioExtra;
        std::set held{Lanes, Areas, Cards, Decks};
        if (!scenario.tiles.empty()) {
            saved.addBoard();
            held.insert(Briefing);
        }
        std::ranges::copy(partsLeftOut(scenario, held), std::back_inserter(notices));
        if (!scenario.pieces.empty())
            notices.push_back(
                {Message::tr("pieces are only drawn on the board, without their settings, and cannot be moved")});
    }
    if (!piles.empty())
        saved.addCards(piles);
    return {saved.finish(), notices};
}

} // namespace

Format tabletopFormat()
{
    return {.id = "tts",
            .title = Message::tr("Tabletop Simulator object"),
            .extensions = {"json"},
            .write = writeTabletop,
            .options = {baseUrlOption, coordinatesOption},
            .takesDeck = true};
}

} // namespace hexwright
