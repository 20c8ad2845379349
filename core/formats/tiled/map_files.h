#pragma once

#include "formats/tiled/element.h"
#include "model/map_source.h"
#include "serial/read_budget.h"

#include <QDir>

namespace hexwright::tiled {

enum class MapLinkKind { Tileset, Template, Image };

/// Where an element names another file.
struct MapLink {
    Element* element;
    std::string_view key;
    MapLinkKind kind;

    /// The file's name, if what has the link is in `folder`. Both are paths from the map's folder.
    [[nodiscard]] QString nameFrom(const QString& folder) const;
};

/// Those that a map, a template or a tileset has. Each kind leads only to the next, and so never round in a circle.
std::vector<MapLink> linksIn(Element& root);
/// Empty for an empty path.
QString pathFrom(const QString& folder, const std::string& path);
QString folderOfName(const QString& name);
/// What a link says for a path.
std::string linkText(const QString& path);

/// The files that a map names, by their paths from its folder. A map may come from anyone, and so may its project go
/// back there, so a file counts only if it is what the map says it is.
class MapFiles {
public:
    struct Linked {
        Asset content; ///< empty if it cannot be had
        Message failure;
        Element root; ///< of a tileset or a template
    };

    /// Reads them from the disk.
    MapFiles(const QDir& folder, Notices& notices) : m_folder(folder), m_notices(notices) {}
    /// Has only those of an earlier import.
    MapFiles(const MapSource& source, Notices& notices);

    /// A tileset or template that cannot be had gets a notice.
    Linked& get(const QString& name, MapLinkKind kind);
    /// All that can be had of what `root` leads to, except the files that are named in `except`.
    std::vector<SourceFile> gather(Element& root, const QStringList& except);

    /// Of the map and these files together.
    [[nodiscard]] ReadBudget& budget() { return m_budget; }
    [[nodiscard]] QString pathOf(const QString& name) const;

private:
    Asset contentOf(const QString& name, MapLinkKind kind);
    void follow(Element& root, const QString& folder, const QStringList& except);

    std::optional<QDir> m_folder;
    std::map<QString, Asset> m_kept;
    Notices& m_notices;
    ReadBudget m_budget;
    std::map<std::pair<QString, MapLinkKind>, Linked> m_files;
    std::map<QString, Asset> m_gathered;
};

/// Such as "png". Empty if the bytes are no picture that Tiled draws.
QByteArray imageFormatOf(const QByteArray& bytes);

/// Without a copy, so the asset must outlive it.
inline QByteArray bytesOfAsset(const Asset& asset)
{
    const std::string_view bytes = asset.bytes();
    return QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

} // namespace hexwright::tiled
