#include "linked/file_link.h"

#include "linked/link_consent.h"
#include "links/picture_uses.h"
#include "qtbase/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace hexwright {
namespace {

constexpr std::string_view linkPrefix = "link.";

std::string settingNameOf(const FileLink& link)
{
    return std::string(linkPrefix) + link.file.toStdString() + (link.sheet.empty() ? "" : '#' + link.sheet);
}

QJsonObject hashesJson(const Hashes& hashes)
{
    QJsonObject json;
    for (const auto& [name, hash] : hashes)
        json.insert(qstring(name), qstring(hash));
    return json;
}

Hashes hashesOfJson(const QJsonValue& value)
{
    const QJsonObject json = value.toObject();
    Hashes hashes;
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        hashes.emplace(entry.key().toStdString(), entry.value().toString().toStdString());
    return hashes;
}

/// A value mostly has its cell's hash, so only the others are written, and an empty one for a cell that gave none.
QJsonObject linkedCardJson(const LinkedCard& card)
{
    Hashes others = card.values;
    for (const auto& [key, hash] : card.cells) {
        if (others[key] == hash)
            others.erase(key);
    }
    return {{"name", qstring(card.name)},
            {"row", card.row},
            {"cells", hashesJson(card.cells)},
            {"values", hashesJson(others)}};
}

LinkedCard linkedCardOfJson(const QJsonObject& json)
{
    LinkedCard card{json.value("name").toString().toStdString(), json.value("row").toInt(),
                    hashesOfJson(json.value("cells")), hashesOfJson(json.value("values"))};
    card.values.insert(card.cells.begin(), card.cells.end());
    std::erase_if(card.values, [](const auto& value) { return value.second.empty(); });
    return card;
}

Setting settingOfLink(const FileLink& link)
{
    QJsonObject json{{"kind", qstring(nameOf(link.kind))}, {"file", link.file}, {"hash", qstring(link.hash)}};
    if (link.kind != LinkKind::Picture) {
        QJsonObject cards;
        for (const auto& [id, card] : link.cards)
            cards.insert(qstring(id), linkedCardJson(card));
        json.insert("sheet", qstring(link.sheet));
        json.insert("encoding", qstring(link.encoding));
        json.insert("pictures", hashesJson(link.pictures));
        json.insert("cards", cards);
    }
    return {settingNameOf(link), QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString(), link.scenario,
            link.deck};
}

/// Nothing for any other setting, and for a kind of link that a later version has added.
std::optional<FileLink> linkOfSetting(const Setting& setting)
{
    if (!isLinkSetting(setting))
        return std::nullopt;
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(setting.value)).object();
    const auto text = [&](const char* key) { return json.value(key).toString().toStdString(); };
    const std::optional<LinkKind> kind = fromName<LinkKind>(text("kind"));
    if (!kind || text("file").empty())
        return std::nullopt;
    FileLink link{*kind,
                  json.value("file").toString(),
                  text("sheet"),
                  text("hash"),
                  text("encoding"),
                  setting.deck,
                  setting.scenario,
                  hashesOfJson(json.value("pictures"))};
    const QJsonObject cards = json.value("cards").toObject();
    for (auto entry = cards.begin(); entry != cards.end(); ++entry)
        link.cards[entry.key().toStdString()] = linkedCardOfJson(entry.value().toObject());
    return link;
}

} // namespace

bool isLinkSetting(const Setting& setting)
{
    return setting.name.starts_with(linkPrefix);
}

std::vector<FileLink> fileLinks(const Project& project)
{
    if (std::ranges::none_of(project.settings, isLinkSetting))
        return {};
    const auto shown = picturesOf(project);
    std::vector<FileLink> links;
    for (const Setting& setting : project.settings) {
        std::optional<FileLink> link = linkOfSetting(setting);
        if (link && (link->kind != LinkKind::Picture || shown.contains(link->hash)))
            links.push_back(std::move(*link));
    }
    return links;
}

void setLink(Project& project, const QString& projectPath, FileLink link)
{
    link.file = linkFileFor(projectPath, pathOfLink(projectPath, link));
    Setting setting = settingOfLink(link);
    const auto old = std::ranges::find(project.settings, setting.name, &Setting::name);
    (old == project.settings.end() ? project.settings.emplace_back() : *old) = std::move(setting);
}

Patch removeLink(const FileLink& link)
{
    return {Message::tr("Unlink %1").arg(QFileInfo(link.file).fileName().toStdString()),
            [name = settingNameOf(link)](Project& project) {
                std::erase_if(project.settings, [&](const Setting& setting) { return setting.name == name; });
            }};
}

QString linkFileFor(const QString& projectPath, const QString& path)
{
    return projectPath.isEmpty() ? path : QFileInfo(projectPath).absoluteDir().relativeFilePath(path);
}

QString pathOfLink(const QString& projectPath, const FileLink& link)
{
    const QDir folder = projectPath.isEmpty() ? QDir::current() : QFileInfo(projectPath).absoluteDir();
    return QDir::cleanPath(folder.absoluteFilePath(link.file));
}

QStringList filesOfLink(const QString& projectPath, const FileLink& link)
{
    QStringList files{pathOfLink(projectPath, link)};
    const QDir folder = QFileInfo(files.front()).dir();
    for (const auto& [name, hash] : link.pictures)
        files << QDir::cleanPath(folder.filePath(qstring(name)));
    return files;
}

QStringList filesToAllowFor(const QString& projectPath, const FileLink& link)
{
    const QString own = pathOfLink(projectPath, link);
    QStringList files = filesOfLink(projectPath, link);
    files.removeIf([&](const QString& path) { return path != own && liesBeside(own, path); });
    return files;
}

void moveLinks(Project& project, const QString& from, const QString& to)
{
    for (Setting& setting : project.settings) {
        if (std::optional<FileLink> link = linkOfSetting(setting)) {
            const QString before = std::exchange(link->file, linkFileFor(to, pathOfLink(from, *link)));
            if (link->file != before)
                setting = settingOfLink(*link);
        }
    }
}

} // namespace hexwright
