#include "formats/tiled/exporting.h"
#include "formats/tiled/syntax.h"
#include "qtbase/text.h"

#include <QRegularExpression>

namespace hexwright::tiled {
namespace {

/// A project may be a stranger's, so the name of a copy must say what it is, and nothing else.
QString safeFileName(const QString& name, const QStringList& suffixes)
{
    static const QRegularExpression unsafe(R"(^[.\s]+|[\x00-\x1f:\\])");
    QString own = QFileInfo(name).fileName().remove(unsafe);
    if (suffixes.contains(QFileInfo(own).suffix(), Qt::CaseInsensitive))
        return own;
    return (own.isEmpty() ? "file" : own) + '.' + suffixes.front();
}

QStringList suffixesOfImage(const QByteArray& bytes)
{
    return {QString::fromLatin1(imageFormatOf(bytes)), "png", "jpg", "jpeg", "tif"};
}

QStringList suffixesOfDocument(const Element& root)
{
    const bool isTileset = root.name == "tileset";
    if (root.syntax == MapSyntax::Json)
        return {isTileset ? "tsj" : "tj", "json"};
    return {isTileset ? "tsx" : "tx", "xml"};
}

class LinkedFileExporter {
public:
    LinkedFileExporter(const WriteRequest& request, MapFiles& files, WrittenScenario& written)
        : m_request(request), m_folder(request.folder), m_files(files), m_written(written)
    {
        for (const NamedBytes& file : request.pending)
            m_coming[m_folder.relativeFilePath(file.name).toLower()] = file.bytes;
        for (const NamedBytes& file : written.files)
            m_coming[file.name.toLower()] = file.bytes;
    }

    /// Points the links of `root`, which lay in the folder `from`, at their files from the map's folder.
    /// Returns whether they did that already from where it lay.
    bool relink(Element& root, const QString& from, const QStringList& except = {})
    {
        bool holds = true;
        for (const MapLink& link : linksIn(root)) {
            const QString name = link.nameFrom(from);
            const QString now = except.contains(name) ? name : placeOf(name, link.kind);
            holds = holds && now == name;
            if (link.nameFrom(".") != now)
                link.element->set(link.key, linkText(now));
        }
        return holds;
    }

    /// The name of a file beside the map that has these bytes, or will have.
    QString beside(const QString& wanted, const QByteArray& bytes)
    {
        const QFileInfo file(wanted);
        const QString mark = qstring(Asset::fromBytes(bytes.toStdString()).key()).left(8);
        for (int attempt = 0;; ++attempt) {
            const QString number = attempt > 1 ? '-' + QString::number(attempt) : QString();
            QString name = attempt == 0 ? wanted : file.completeBaseName() + '-' + mark + number + '.' + file.suffix();
            if (has(name, bytes))
                return name;
            if (isTaken(name))
                continue;
            m_coming[name.toLower()] = bytes;
            // Like a file that is named by its hash, it replaces nothing and may be one of thousands.
            m_written.files.push_back({name, QByteArray(bytes.constData(), bytes.size()), true});
            return name;
        }
    }

private:
    [[nodiscard]] bool isTaken(const QString& name) const
    {
        const QFileInfo file(m_folder.filePath(name));
        return m_coming.contains(name.toLower()) || file.exists() || file.isSymLink();
    }

    [[nodiscard]] bool has(const QString& name, const QByteArray& bytes) const
    {
        const auto isNamed = [&](const NamedBytes& each) {
            return m_folder.absoluteFilePath(each.name) == m_folder.filePath(name);
        };
        if (const auto coming = m_coming.find(name.toLower()); coming != m_coming.end()) {
            return coming->second == bytes &&
                   (std::ranges::any_of(m_written.files, isNamed) || std::ranges::any_of(m_request.pending, isNamed));
        }
        QFile file(m_folder.filePath(name));
        return QFileInfo(file).isFile() && file.size() == bytes.size() && file.open(QIODevice::ReadOnly) &&
               file.readAll() == bytes;
    }

    /// The name, from the map's folder, of a file that is what `name` was. One that was missing keeps its name.
    QString placeOf(const QString& name, MapLinkKind kind)
    {
        if (const auto known = m_places.find(name); known != m_places.end())
            return known->second;
        const MapFiles::Linked& file = m_files.get(name, kind);
        if (file.content.empty())
            return name;
        const QByteArray bytes = bytesOfAsset(file.content);
        Element root = file.root;
        const bool isThere = has(name, bytes);
        if (relink(root, folderOfName(name)) && isThere)
            return m_places[name] = name;

        const bool hasChanged = !isThere && QFileInfo::exists(m_folder.filePath(name));
        const QString copy =
            beside(safeFileName(name, kind == MapLinkKind::Image ? suffixesOfImage(bytes) : suffixesOfDocument(root)),
                   root.hash() == file.root.hash() ? bytes : writeElement(root, root.syntax));
        if (hasChanged) {
            m_written.leftOut.push_back(
                {Message::tr("%1 is not the file that was imported, so the map uses a copy of that, %2")
                     .arg(name.toStdString())
                     .arg(copy.toStdString())});
        }
        return m_places[name] = copy;
    }

    const WriteRequest& m_request;
    QDir m_folder;
    MapFiles& m_files;
    WrittenScenario& m_written;
    std::map<QString, QByteArray> m_coming; ///< the files that are about to be written, by their names in lower case
    std::map<QString, QString> m_places;
};

} // namespace

void exportLinkedFiles(const WriteRequest& request, Map& map, MapSyntax syntax, WrittenScenario& written)
{
    QStringList ours;
    for (const NamedBytes& file : written.files)
        ours << file.name;
    LinkedFileExporter exporter(request, map.files, written);
    exporter.relink(map.root, ".", ours);
    if (syntax != MapSyntax::Json)
        return;
    map.root.forEachBelow([&](Element& image) {
        if (image.name != "image" || !image.has("data") || !image.text("source").empty())
            return;
        const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(image.child("data").data));
        if (!imageFormatOf(bytes).isEmpty())
            image.set("source", linkText(exporter.beside(
                                    safeFileName(request.stem() + "-image", suffixesOfImage(bytes)), bytes)));
    });
}

} // namespace hexwright::tiled
