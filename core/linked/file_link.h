#pragma once

#include "edit/patch.h"
#include "files/picture_file.h"

#include <QStringList>

namespace hexwright {

/// Hashes, by a name.
using Hashes = std::map<std::string, std::string>;

/// What a table last said of one card, by which a change to the table is told from one made in the project.
struct LinkedCard {
    std::string name;
    int row = 0;   ///< its place among the table's cards
    Hashes cells;  ///< that were not empty, by their fields
    Hashes values; ///< that they gave the card

    bool operator==(const LinkedCard&) const = default;
};

enum class LinkKind { Picture, Cards, Playtests };

constexpr auto namesOf(LinkKind /*tag*/)
{
    return std::to_array<std::string_view>({"picture", "cards", "playtests"});
}

/// A file that part of a project came from, and that is read again when it changes. A Setting holds it.
struct FileLink {
    LinkKind kind = LinkKind::Picture;
    QString file;      ///< from the project's folder, or absolute while the project has no file
    std::string sheet; ///< of a workbook
    std::string hash;  ///< of the file when it was last read, as Asset::key()
    std::string encoding;
    std::string deck;
    std::string scenario;                    ///< of playtests that name none
    Hashes pictures;                         ///< that a table names, from its folder. Empty for one that is missing
    std::map<std::string, LinkedCard> cards; ///< by id

    bool operator==(const FileLink&) const = default;
};

/// Without those of pictures that nothing shows any longer.
std::vector<FileLink> fileLinks(const Project& project);
bool isLinkSetting(const Setting& setting);

/// In place of any link to the same file and sheet. `projectPath` is empty for a project without a file.
void setLink(Project& project, const QString& projectPath, FileLink link);
/// What came from the file stays.
Patch removeLink(const FileLink& link);

/// FileLink::file for an absolute path, and back.
QString linkFileFor(const QString& projectPath, const QString& path);
QString pathOfLink(const QString& projectPath, const FileLink& link);

/// Absolute: the linked file, and then the pictures that it names.
QStringList filesOfLink(const QString& projectPath, const FileLink& link);
/// The same, without the pictures beside a table, which are allowed with it.
QStringList filesToAllowFor(const QString& projectPath, const FileLink& link);

/// Makes the links hold for a project that is saved at `to`, and was at `from`.
void moveLinks(Project& project, const QString& from, const QString& to);

} // namespace hexwright
