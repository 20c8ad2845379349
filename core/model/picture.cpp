#include "model/picture.h"

#include "model/limits.h"

namespace hexwright {

Picture Picture::fromBytes(std::string bytes)
{
    checkPictureSize(std::ssize(bytes));
    Picture picture{Asset::fromBytes(std::move(bytes))};
    if (picture.extension() != "png" && picture.extension() != "jpg")
        throw Error(Message::tr("this is not a PNG or JPEG picture"));
    return picture;
}

} // namespace hexwright
