#include "formats/art/art_files.h"

#include "edit/tile_type_edits.h"
#include "formats/art/art_names.h"
#include "formats/art/silhouette.h"
#include "formats/tiled/tileset_file.h"
#include "model/art_origin.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "render/pictures.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace hexwright {
namespace {

bool hasSuffixAmong(const QString& path, const char* suffixes)
{
    return QString::fromLatin1(suffixes).split(u' ').contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool isArtPicturePath(const QString& path)
{
    // The others are read too, so that the designer hears why they are left out.
    return hasSuffixAmong(path, "png jpg jpeg gif bmp webp tga");
}

Error tooManyArtPictures()
{
    return Error(Message::tr("there are more pictures than the limit of %1 at once").arg(mostArtPictures));
}

/// So that grass-2 comes before grass-10, whatever the language.
QString sortKeyOfPath(const QString& path)
{
    static const QRegularExpression numbers(QStringLiteral(R"(\d+|[^\d _-]+)"));
    QString key;
    for (const QRegularExpressionMatch& run : numbers.globalMatch(path))
        key += run.captured().front().isDigit() ? run.captured().rightJustified(12, u'0') : run.captured().toLower();
    return key + path;
}

struct ArtFile {
    QString path;
    QString group; ///< its folder's name, if that is within the one that was chosen
};

/// Tilesets come first.
std::vector<ArtFile> artFilesAt(const QStringList& paths, const Progress& progress)
{
    std::map<std::pair<bool, QString>, ArtFile> sorted;
    const auto add = [&](const QString& path, const QString& group) {
        sorted[{isArtPicturePath(path), sortKeyOfPath(path)}] = {path, group};
        if (sorted.size() > mostArtPictures)
            throw tooManyArtPictures();
    };
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            add(path, {});
            continue;
        }
        for (QDirIterator walk(path, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
            progress.check();
            const QFileInfo file = walk.nextFileInfo();
            if (isArtPath(file.filePath()))
                add(file.filePath(), file.dir() == QDir(path) ? QString() : file.dir().dirName());
        }
    }
    std::vector<ArtFile> files;
    files.reserve(sorted.size());
    for (auto& [key, file] : sorted)
        files.push_back(std::move(file));
    return files;
}

class ArtReader {
public:
    ArtReader(const ArtRequest& request, const Project& project) : m_request(request), m_project(project)
    {
        m_reading.plan.tiling = request.tiling;
        for (const TileType& type : *project.tileTypes) {
            for (const std::vector<Sprite>* sprites : {&type.art.variants, &type.art.edges}) {
                for (const Sprite& sprite : *sprites)
                    m_known.try_emplace(sprite.origin, type.title(), sprites == &type.art.edges);
            }
        }
        m_known.erase("");
    }

    void read(const ArtFile& file, bool alone)
    {
        try {
            if (isArtPicturePath(file.path))
                readPicture(file, alone);
            else
                readTileset(file.path);
        } catch (const Error& error) {
            if (alone)
                throw;
            m_reading.skipped.push_back(error.diagnostic());
        }
        if (m_found.size() > mostArtPictures)
            throw tooManyArtPictures();
        if (m_bytes > limits::fileBytes)
            throw Error(Message::tr("the pictures are past the limit of %1 MiB at once").arg(limits::fileBytes >> 20));
    }

    ArtReading finish() &&
    {
        fitAll();
        settleEdges();
        proposeRoles();
        for (Found& found : m_found)
            m_reading.plan.pictures.push_back(std::move(found.picture));
        return std::move(m_reading);
    }

private:
    struct Found {
        ArtPicture picture;
        Silhouette shape;
        QString group;
        std::string role; ///< if its tileset says
    };

    /// Null for one that shows nothing.
    Found* add(Sprite sprite, const QImage& image, const QString& title, const ArtName& name)
    {
        const Box& box = sprite.part;
        const QRect part = box.empty() ? image.rect() : QRect(box.left, box.top, box.width, box.height) & image.rect();
        const Silhouette shape = silhouetteOf(image, part);
        if (shape.blank)
            return nullptr;
        ArtPicture picture{std::move(sprite), title.toStdString(), name.type.toStdString(), name.edge};
        if (const auto known = m_known.find(picture.sprite.origin); known != m_known.end())
            std::tie(picture.type, picture.edge) = known->second;
        if (m_request.allAreEdges)
            std::tie(picture.type, picture.edge) = std::pair("", true);
        return &m_found.emplace_back(Found{std::move(picture), shape});
    }

    void readPicture(const ArtFile& file, bool alone)
    {
        const Picture picture = readPictureFile(file.path);
        m_reading.files.push_back({file.path, picture});
        if (m_ofTilesets.contains(std::string(picture.key())))
            return;
        m_bytes += std::ssize(picture.bytes());
        const QFileInfo info(file.path);
        const QString origin = qstring(fileOriginPrefix) + info.absoluteDir().dirName() + u'/' + info.fileName();
        const QImage image = imageOf(picture, limits::pictureSide);
        m_reading.mayBeSheet = alone;
        if (alone)
            m_reading.cut = m_request.guessesCut ? guessSheetCut(info.completeBaseName(), image) : m_request.cut;
        ArtName name = readArtName(info.completeBaseName());
        if (m_reading.cut) {
            cutSheet({.picture = picture, .origin = origin.toStdString()}, image,
                     name.type.isEmpty() ? translated(Message::tr("Tile")) : name.type);
            return;
        }
        if (name.type.isEmpty())
            name.type = readArtName(file.group).type;
        if (name.type.isEmpty())
            name.type = info.completeBaseName();
        if (Found* found = add({.picture = picture, .origin = origin.toStdString()}, image, info.fileName(), name))
            found->group = file.group;
        else
            m_reading.notices.push_back({Message::tr("the picture shows nothing"), {}, file.path.toStdString()});
    }

    void cutSheet(const Sprite& sheet, const QImage& image, const QString& name)
    {
        const QSize tiles = m_reading.cut->tilesIn(image.size());
        if (tiles.isEmpty() || tiles.width() * tiles.height() > mostArtPictures) {
            m_reading.notices.push_back({tiles.isEmpty() ? Message::tr("no such tile fits the sheet’s %1 × %2 pixels")
                                                               .arg(image.width())
                                                               .arg(image.height())
                                                         : tooManyArtPictures().message()});
            return;
        }
        for (int number = 0; const QRect& part : m_reading.cut->partsOf(image.size())) {
            Sprite sprite = sheet;
            sprite.part = {part.left(), part.top(), part.width(), part.height()};
            sprite.origin += '#' + std::to_string(number++);
            const QString title = QStringLiteral("%1 %2").arg(name, QString::number(number));
            add(std::move(sprite), image, title, {title});
        }
    }

    void readTileset(const QString& path)
    {
        for (const TileType& type : readTilesetFile(path, m_request.tiling, m_reading.notices)) {
            if (type.art.variants.empty() || m_found.size() > mostArtPictures)
                continue;
            const Sprite& sprite = type.art.variants.front();
            if (m_ofTilesets.emplace(sprite.picture.key()).second)
                m_bytes += std::ssize(sprite.picture.bytes());
            // A tile without a name of its own is called after its tileset, and is no variant of the next.
            const ArtName name = readArtName(qstring(type.name));
            Found* found = add(sprite, imageOf(sprite.picture, limits::pictureSide), qstring(type.id),
                               name.type.isEmpty() ? ArtName{qstring(type.title())} : name);
            if (found != nullptr && type.behavesAs != Terrain::Generic)
                found->role = nameOf(type.behavesAs);
        }
    }

    void fitAll()
    {
        std::map<std::pair<int, int>, const Silhouette*> hexOfSize;
        std::map<std::tuple<int, int, double>, int> votes;
        const auto votesFor = [&](const Silhouette& hex) -> int& {
            return votes[{hex.size.width(), hex.size.height(), hex.foot->box.height()}];
        };
        const Silhouette* anyHex = nullptr;
        int pointier = 0;
        for (const Found& found : m_found) {
            if (!found.shape.foot || found.picture.edge)
                continue;
            const Silhouette*& commonest = hexOfSize[{found.shape.size.width(), found.shape.size.height()}];
            if (const int count = ++votesFor(found.shape); commonest == nullptr || count > votesFor(*commonest))
                commonest = &found.shape;
            anyHex = anyHex == nullptr ? &found.shape : anyHex;
            pointier += found.shape.foot->pointy ? 1 : -1;
        }
        if (anyHex != nullptr)
            m_reading.pointy = pointier > 0;
        for (Found& found : m_found) {
            const auto like = hexOfSize.find({found.shape.size.width(), found.shape.size.height()});
            fitSprite(found.picture.sprite, found.shape, like == hexOfSize.end() ? anyHex : like->second,
                      m_request.tiling, found.picture.edge);
        }
    }

    /// A type's edges go in the order of the sides that they lie on. Short of one a side, each is turned to the first.
    void settleEdges()
    {
        const Tiling tiling = m_request.tiling;
        std::map<std::string, std::vector<Found*>> edges;
        for (Found& found : m_found) {
            if (found.picture.edge)
                edges[found.picture.type].push_back(&found);
        }
        for (const auto& [type, group] : edges) {
            std::map<int, ArtPicture> bySide;
            for (const Found* found : group)
                bySide.emplace(sideOf(found->shape, tiling), found->picture);
            const bool isComplete = group.size() == directions(tiling.grid).size() && bySide.size() == group.size();
            for (int side = 0; Found * found : group) {
                if (isComplete) {
                    found->picture = bySide[side++];
                    continue;
                }
                found->picture.sprite = turnedSprite(found->picture.sprite, tiling, -sideOf(found->shape, tiling));
                found->picture.leftOut = ++side >= std::ssize(directions(tiling.grid));
            }
        }
    }

    [[nodiscard]] RoleGuess roleFor(const Found& found) const
    {
        constexpr int unheardOf = 10'000;
        const std::optional<RoleGuess> ofGroup = guessRole(found.group);
        std::optional<RoleGuess> guess = guessRole(qstring(found.picture.type));
        if (!guess || (ofGroup && ofGroup->role == decorationRole))
            guess = ofGroup;
        RoleGuess role = guess.value_or(RoleGuess{std::string(nameOf(Terrain::Generic)), unheardOf});
        if (const TileType* known = tileTypeCalled(m_project, found.picture.type))
            return {roleOf(*known), role.rank};
        if (!found.role.empty())
            return {found.role, role.rank};
        if (!found.shape.opaque && !found.shape.foot && role.role == nameOf(Terrain::Generic))
            return {std::string(decorationRole)};
        for (const ReadyTileType& ready : readyTileTypes()) {
            if (ready.type.id == role.role && !playsAbilities(m_request.rules))
                return {std::string(nameOf(ready.type.behavesAs)), unheardOf};
        }
        return role;
    }

    void proposeRoles()
    {
        std::multimap<int, std::string> byRank;
        for (const Found& found : m_found) {
            if (found.picture.edge || m_reading.plan.roles.contains(found.picture.type))
                continue;
            const RoleGuess guess = roleFor(found);
            m_reading.plan.roles[found.picture.type] = guess.role;
            byRank.emplace(guess.rank, found.picture.type);
        }
        for (const auto& [rank, name] : byRank)
            m_reading.plan.typical.push_back(name);
    }

    const ArtRequest& m_request;
    const Project& m_project;
    /// By origin: the type that has such a sprite, and whether as an edge.
    std::map<std::string, std::pair<std::string, bool>> m_known;
    std::set<std::string> m_ofTilesets; ///< the keys of their pictures, which a folder holds too
    std::vector<Found> m_found;
    std::int64_t m_bytes = 0;
    ArtReading m_reading;
};

} // namespace

bool isArtPath(const QString& path)
{
    return isArtPicturePath(path) || hasSuffixAmong(path, "tsx tsj") || QFileInfo(path).isDir();
}

ArtReading readArt(const ArtRequest& request, const Project& project, const Progress& progress)
{
    const std::vector<ArtFile> files = artFilesAt(request.paths, progress);
    if (files.empty())
        throw Error(Message::tr("the folder has no PNG or JPEG picture, and no tileset"), {},
                    request.paths.value(0).toStdString());
    ArtReader reader(request, project);
    for (std::int64_t done = 0; const ArtFile& file : files) {
        progress.report(done++, std::ssize(files));
        reader.read(file, files.size() == 1);
    }
    return std::move(reader).finish();
}

} // namespace hexwright
