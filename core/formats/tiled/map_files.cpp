#include "formats/tiled/map_files.h"

#include "files/files.h"
#include "formats/tiled/syntax.h"
#include "model/art_limits.h"
#include "qtbase/text.h"

#include <QBuffer>
#include <QImageReader>

namespace hexwright::tiled {
namespace {

constexpr std::int64_t mostTilesetImageBytes = 64 << 20;

} // namespace

QString MapLink::nameFrom(const QString& folder) const
{
    return pathFrom(folder, element->text(key));
}

std::vector<MapLink> linksIn(Element& root)
{
    std::vector<MapLink> links;
    root.forEachBelow([&](Element& element) {
        const bool hasSource = !element.text("source").empty();
        if (element.name == "image" && hasSource)
            links.push_back({&element, "source", MapLinkKind::Image});
        else if (element.name == "tileset" && hasSource && root.name != "tileset")
            links.push_back({&element, "source", MapLinkKind::Tileset});
        else if (element.name == "object" && !element.text("template").empty() && root.name == "map")
            links.push_back({&element, "template", MapLinkKind::Template});
    });
    return links;
}

QString pathFrom(const QString& folder, const std::string& path)
{
    return path.empty() ? QString() : QDir::cleanPath(QDir(folder).filePath(qstring(path).replace('\\', '/')));
}

QString folderOfName(const QString& name)
{
    return QFileInfo(name).path();
}

std::string linkText(const QString& path)
{
    const bool looksLikeUrl = path.contains(':') && QDir::isRelativePath(path);
    return (looksLikeUrl ? "./" : "") + path.toStdString();
}

MapFiles::MapFiles(const MapSource& source, Notices& notices) : m_notices(notices)
{
    for (const SourceFile& file : source.files | std::views::drop(1))
        m_kept.emplace(qstring(file.name), file.content);
}

QString MapFiles::pathOf(const QString& name) const
{
    return m_folder ? QDir::cleanPath(m_folder->filePath(name)) : name;
}

Asset MapFiles::contentOf(const QString& name, MapLinkKind kind)
{
    if (const auto kept = m_kept.find(name); kept != m_kept.end())
        return kept->second;
    const QFileInfo file(pathOf(name));
    if (!m_folder || !file.isFile())
        throw Error(Message::tr("there is no such file"));
    if (std::ssize(m_files) >= limits::sourceFiles)
        throw Error(Message::tr("the map names more files than the limit of %1").arg(limits::sourceFiles));
    if (kind == MapLinkKind::Image && file.size() > mostTilesetImageBytes)
        throw Error(Message::tr("the picture is past the limit of %1 MiB").arg(mostTilesetImageBytes >> 20));
    m_budget.addFileBytes(file.size());
    return Asset::fromBytes(readFile(file.filePath()).toStdString());
}

MapFiles::Linked& MapFiles::get(const QString& name, MapLinkKind kind)
{
    const auto [entry, isNew] = m_files.try_emplace({name, kind});
    Linked& file = entry->second;
    if (!isNew)
        return file;
    try {
        const Asset content = contentOf(name, kind);
        if (kind != MapLinkKind::Image) {
            Element root = parseElement(bytesOfAsset(content), m_budget);
            if (root.name != (kind == MapLinkKind::Tileset ? "tileset" : "template"))
                throw Error(Message::tr("this is another kind of file"));
            file.root = std::move(root);
        } else if (imageFormatOf(bytesOfAsset(content)).isEmpty()) {
            throw Error(Message::tr("this is another kind of file"));
        }
        file.content = content;
    } catch (const Error& error) {
        file.failure = Diagnostic{error.diagnostic().cause, error.diagnostic().place}.message();
        if (kind != MapLinkKind::Image) {
            m_notices.push_back({Message::tr("the map is read without its tileset or template %1 (%2)")
                                     .arg(pathOf(name).toStdString())
                                     .arg(file.failure)});
        }
    }
    return file;
}

void MapFiles::follow(Element& root, const QString& folder, const QStringList& except)
{
    for (const MapLink& link : linksIn(root)) {
        const QString name = link.nameFrom(folder);
        if (except.contains(name))
            continue;
        if (Linked& file = get(name, link.kind); !file.content.empty() && m_gathered.emplace(name, file.content).second)
            follow(file.root, folderOfName(name), except);
    }
}

std::vector<SourceFile> MapFiles::gather(Element& root, const QStringList& except)
{
    follow(root, ".", except);
    std::vector<SourceFile> files;
    QStringList outside;
    const QString folder = QFileInfo(pathOf(".")).canonicalFilePath() + '/';
    for (const auto& [name, content] : std::exchange(m_gathered, {})) {
        files.push_back({name.toStdString(), content});
        const QString real = QFileInfo(pathOf(name)).canonicalFilePath();
        if (m_files.contains({name, MapLinkKind::Image}) && !real.startsWith(folder))
            outside << real;
    }
    // They go wherever the project goes, even those that nothing here shows.
    if (!outside.empty()) {
        m_notices.push_back({Message::tr("these pictures from outside the map’s folder are kept in the scenario: %1")
                                 .arg(outside.join(", ").toStdString())});
    }
    return files;
}

QByteArray imageFormatOf(const QByteArray& bytes)
{
    static const QByteArrayList drawn{"png", "jpeg", "gif", "bmp", "webp", "svg", "tiff"};
    if (bytes.startsWith("\x89PNG\r\n\x1a\n")) // spares loading Qt's plug-ins
        return drawn.front();
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    QImageReader reader(&buffer);
    return drawn.contains(reader.format()) && reader.size().isValid() ? reader.format() : QByteArray();
}

} // namespace hexwright::tiled
