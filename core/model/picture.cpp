#include "model/picture.h"

#include "base/error.h"
#include "base/hash.h"
#include "model/limits.h"

namespace hexwright {

Picture Picture::fromBytes(std::string bytes)
{
    checkPictureSize(std::ssize(bytes));
    if (!bytes.starts_with("\x89PNG\r\n\x1a\n") && !bytes.starts_with("\xff\xd8\xff"))
        throw Error(Message::tr("this is not a PNG or JPEG picture"));
    Hasher hasher;
    for (const char byte : bytes)
        hasher.add(static_cast<unsigned char>(byte));
    bytes.shrink_to_fit();
    Picture picture;
    picture.m_content = std::make_shared<const Content>(Content{hashText(hasher.value()), std::move(bytes)});
    return picture;
}

Picture Picture::named(std::string key)
{
    Picture picture;
    if (!key.empty())
        picture.m_content = std::make_shared<const Content>(Content{std::move(key)});
    return picture;
}

} // namespace hexwright
