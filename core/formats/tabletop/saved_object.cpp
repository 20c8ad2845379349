#include "formats/tabletop/saved_object.h"

#include "formats/picture/picture_formats.h"
#include "qtbase/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QUrl>

namespace hexwright {

const OptionSpec baseUrlOption{
    "base-url", std::string(), Message::tr("Pictures’ address"),
    Message::tr("Where you will share the pictures, such as https://example.org/game. Without it, copy them into "
                "the game’s Mods/Images folder")};

namespace {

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

} // namespace

TablePlace placeInRows(int index, int count, double z, QSizeF step)
{
    constexpr double longestRow = 40;
    const int inARow = std::clamp(static_cast<int>(longestRow / step.width()), 1, count);
    const int row = index / inARow;
    return {(index % inARow - (inARow - 1) / 2.0) * step.width(), z + row * step.height()};
}

SavedObject::SavedObject(const WriteRequest& request, Notices& notices)
    : m_request(request), m_notices(notices), m_base(baseAddress(request)),
      m_prefix(request.sideFile("-", R"("ObjectStates")"))
{
}

QString SavedObject::plain(QString text)
{
    constexpr QStringView markup = u"[]{}<>";
    constexpr QStringView harmless = u"()()‹›";
    for (QChar& letter : text) {
        if (const qsizetype index = markup.indexOf(letter); index >= 0) {
            letter = harmless[index];
            m_bracketsChanged = true;
        }
    }
    return text;
}

QString SavedObject::addImage(const QString& part, QImage image)
{
    const QString name = m_prefix + part + ".png";
    m_files.push_back({name, stampedPng(std::move(image), m_request)});
    return m_base + (m_base.startsWith(u"http") ? QString(QUrl::toPercentEncoding(name)) : name);
}

QJsonObject SavedObject::object(const QString& kind, const QString& name, const TablePlace& place)
{
    const QJsonObject transform{
        {"posX", place.x},      {"posY", 1 + place.height},         {"posZ", place.z},       {"rotX", 0},
        {"rotY", 180},          {"rotZ", place.faceDown ? 180 : 0}, {"scaleX", place.scale}, {"scaleY", 1},
        {"scaleZ", place.scale}};
    return {{"GUID", QStringLiteral("%1").arg(++m_made, 6, 16, QChar(u'0'))},
            {"Name", kind},
            {"Nickname", plain(name)},
            {"Transform", transform},
            {"ColorDiffuse", QJsonObject{{"r", 1}, {"g", 1}, {"b", 1}}},
            {"Locked", false},
            {"Snap", true},
            {"Tooltip", true}};
}

QJsonObject SavedObject::tile(TileShape shape, const QString& name, const TablePlace& place, const QString& topUrl,
                              const QString& bottomUrl)
{
    const QJsonObject form{
        {"Type", static_cast<int>(shape)}, {"Thickness", tileThickness}, {"Stackable", false}, {"Stretch", true}};
    QJsonObject tile = object("Custom_Tile", name, place);
    tile["CustomImage"] = QJsonObject{{"ImageURL", topUrl},
                                      {"ImageSecondaryURL", bottomUrl},
                                      {"ImageScalar", 1},
                                      {"WidthScale", 0},
                                      {"CustomTile", form}};
    return tile;
}

void SavedObject::addNotebookTab(const QString& title, const QString& body)
{
    const auto id = static_cast<int>(m_notebook.size());
    m_notebook[QString::number(id)] = QJsonObject{{"title", plain(title)},
                                                  {"body", plain(body)},
                                                  {"color", "Grey"}, // for all players
                                                  {"visibleColor", QJsonObject{{"r", 0.5}, {"g", 0.5}, {"b", 0.5}}},
                                                  {"id", id}};
}

std::vector<NamedBytes> SavedObject::finish()
{
    const QJsonObject save{{"SaveName", plain(qstring(m_request.scenario.name))},
                           {"GameMode", ""},
                           {"Date", ""},
                           {"Table", ""},
                           {"Sky", ""},
                           {"Note", m_request.revision.empty() ? "" : "Revision " + qstring(m_request.revision)},
                           {"LuaScript", ""},
                           {"LuaScriptState", ""},
                           {"XmlUI", ""},
                           {"TabStates", m_notebook},
                           {"ObjectStates", m_objects}};
    if (m_bracketsChanged)
        m_notices.push_back({Message::tr("brackets in texts are changed, since the game would read them as markup")});
    if (m_base.isEmpty() && !m_files.empty()) {
        m_notices.push_back({Message::tr("the pictures have no address, so copy them into the game’s Mods/Images "
                                         "folder; to share them, give --base-url")});
    }
    m_files.insert(m_files.begin(), {m_request.name, QJsonDocument(save).toJson()});
    return std::move(m_files);
}

} // namespace hexwright
