#include "store/picture_records.h"

#include "links/picture_uses.h"
#include "store/records.h"

namespace hexwright {
namespace {

Asset selectAsset(Database& database, std::string_view key, bool isPicture)
{
    const QVariant found = database.value("SELECT bytes FROM pictures WHERE hash = CAST(? AS TEXT)", {textValue(key)});
    try {
        Asset asset = isPicture ? Asset(Picture::fromBytes(textOf(found))) : Asset::fromBytes(textOf(found));
        if (asset.key() == key)
            return asset;
    } catch (const Error& error) {
        throw damaged(error.message());
    }
    throw damaged(Message::tr("the picture %1 is not as it was saved").arg(key));
}

} // namespace

void insertPictures(Database& database, const Project& project)
{
    for (const auto& [key, asset] : assetsOf(project)) {
        if (asset.bytes().empty() && asset != Asset::fromBytes({}))
            throw Error(Message::tr("there is no picture “%1”").arg(key));
        database.run("INSERT INTO pictures (hash, bytes) VALUES (CAST(? AS TEXT), ?) "
                     "ON CONFLICT DO UPDATE SET bytes = excluded.bytes WHERE bytes != excluded.bytes",
                     {textValue(key), textValue(asset.bytes())});
    }
}

void selectPictures(Database& database, Project& project)
{
    const Pictures pictures = picturesOf(project);
    Assets assets;
    for (const auto& [key, named] : assetsOf(project)) {
        const Asset asset = selectAsset(database, key, pictures.contains(key));
        assets.emplace(asset.key(), asset);
    }
    replaceAssets(project, [&](std::string_view key) { return assets.at(key); });
}

} // namespace hexwright
