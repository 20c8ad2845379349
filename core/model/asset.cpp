#include "model/asset.h"

#include "base/hash.h"
#include "model/limits.h"

namespace hexwright {

Asset Asset::fromBytes(std::string bytes)
{
    checkFileSize(std::ssize(bytes));
    Hasher hasher;
    for (const char byte : bytes)
        hasher.add(static_cast<unsigned char>(byte));
    bytes.shrink_to_fit();
    Asset asset;
    asset.m_content = std::make_shared<const Content>(Content{hashText(hasher.value()), std::move(bytes)});
    return asset;
}

Asset Asset::named(std::string key)
{
    Asset asset;
    if (!key.empty())
        asset.m_content = std::make_shared<const Content>(Content{std::move(key)});
    return asset;
}

std::string_view Asset::extension() const
{
    using namespace std::string_view_literals;
    constexpr std::array signatures{std::pair("\x89PNG\r\n\x1a\n"sv, "png"sv), std::pair("\xff\xd8\xff"sv, "jpg"sv),
                                    std::pair("\0\1\0\0"sv, "ttf"sv), std::pair("OTTO"sv, "otf"sv)};
    for (const auto& [signature, extension] : signatures) {
        if (bytes().starts_with(signature))
            return extension;
    }
    return "dat";
}

} // namespace hexwright
