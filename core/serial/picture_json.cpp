#include "serial/picture_json.h"

#include "links/picture_uses.h"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <algorithm>

namespace hexwright {
namespace {

namespace dataflow = boost::archive::iterators;

std::string toBase64(std::string_view bytes)
{
    using Encoder = dataflow::base64_from_binary<dataflow::transform_width<std::string_view::iterator, 6, 8>>;
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    std::copy(Encoder(bytes.begin()), Encoder(bytes.end()), text.begin());
    return text;
}

std::string fromBase64(std::string_view text)
{
    using Decoder = dataflow::transform_width<dataflow::binary_from_base64<std::string_view::iterator>, 8, 6>;
    text = text.substr(0, text.find_last_not_of('=') + 1);
    checkPictureSize(std::ssize(text) * 3 / 4);
    if (text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/") !=
        std::string_view::npos)
        throw Error(Message::tr("this is not Base64"));
    std::string bytes(text.size() * 3 / 4, '\0');
    std::copy_n(Decoder(text.begin()), bytes.size(), bytes.begin());
    return bytes;
}

} // namespace

void readPictures(JsonFields& fields, Scenario& scenario, PictureBytes bytes)
{
    std::map<std::string_view, Picture> byId;
    if (const auto list = fields.find("pictures")) {
        for (const JsonValue item : list->items()) {
            JsonFields entry(item);
            const std::string_view id = entry.require("id").text();
            if (!byId.emplace(id, Picture::named(std::string(id))).second)
                item.fail(Message::tr("“%1” is there twice").arg(id));
            if (bytes == PictureBytes::Inside) {
                const JsonValue data = entry.require("data");
                data.check([&] { byId[id] = Picture::fromBytes(fromBase64(data.text())); });
            }
            UnknownKeys unknown;
            entry.finish(unknown);
            if (!unknown.empty())
                scenario.unknownOfPictures.emplace(byId[id].key(), std::move(unknown));
        }
    }
    if (bytes == PictureBytes::Apart)
        return;
    replacePictures(scenario, [&](std::string_view id) {
        const auto found = byId.find(id);
        if (found == byId.end())
            throw Error(Message::tr("there is no picture “%1”").arg(id), Message::verbatim("pictures"));
        return found->second;
    });
}

void writePictures(JsonLines& lines, const Scenario& scenario, PictureBytes bytes)
{
    auto unknown = scenario.unknownOfPictures;
    std::vector<std::string> entries;
    if (bytes == PictureBytes::Inside) {
        for (const auto& [key, picture] : picturesOf(scenario))
            entries.push_back(
                JsonLine().add("id", key).add("data", toBase64(picture.bytes())).json(unknown[std::string(key)]));
    } else {
        for (const auto& [key, keys] : unknown)
            entries.push_back(JsonLine().add("id", key).json(keys));
    }
    lines.list("pictures", entries, +[](const std::string& entry) { return entry; });
}

} // namespace hexwright
