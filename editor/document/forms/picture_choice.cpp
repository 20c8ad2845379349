#include "forms/picture_choice.h"

#include "qtbase/text.h"

namespace hexwright {

void choosePictureFile(FileActions& files, const std::function<void(const Picture&, const QString&)>& use)
{
    const FileKind pictures{translated(Message::tr("Pictures")), {"png", "jpg", "jpeg"}};
    files.choose({translated(Message::tr("Choose a Picture")), false, {}, {pictures}},
                 [&files, use](const QString& path) {
                     files.attempt(translated(Message::tr("Could not use the picture")),
                                   [&] { use(files.readLinkedPicture(path), path); });
                 });
}

} // namespace hexwright
