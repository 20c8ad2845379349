#include "store/picture_records.h"

#include "links/picture_uses.h"
#include "store/records.h"

namespace hexwright {
namespace {

Picture selectPicture(Database& database, std::string_view key)
{
    const QVariant bytes = database.value("SELECT bytes FROM pictures WHERE hash = CAST(? AS TEXT)", {textValue(key)});
    try {
        if (Picture picture = Picture::fromBytes(bytes.toByteArray().toStdString()); picture.key() == key)
            return picture;
    } catch (const Error& error) {
        throw damaged(error.message());
    }
    throw damaged(Message::tr("the picture %1 is not as it was saved").arg(key));
}

} // namespace

void insertPictures(Database& database, const Project& project)
{
    for (const auto& [key, picture] : picturesOf(project)) {
        database.run("INSERT INTO pictures (hash, bytes) VALUES (CAST(? AS TEXT), ?) "
                     "ON CONFLICT DO UPDATE SET bytes = excluded.bytes WHERE bytes != excluded.bytes",
                     {textValue(key), QByteArrayView(picture.bytes()).toByteArray()});
    }
}

void selectPictures(Database& database, Project& project)
{
    Pictures pictures;
    for (const auto& [key, named] : picturesOf(project)) {
        const Picture picture = selectPicture(database, key);
        pictures.emplace(picture.key(), picture);
    }
    replacePictures(project, [&](std::string_view key) { return pictures.at(key); });
}

} // namespace hexwright
