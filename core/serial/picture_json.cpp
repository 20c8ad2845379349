#include "serial/picture_json.h"

#include "links/picture_uses.h"
#include "serial/read_budget.h"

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
    if (text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/") !=
        std::string_view::npos)
        throw Error(Message::tr("this is not Base64"));
    std::string bytes(text.size() * 3 / 4, '\0');
    std::copy_n(Decoder(text.begin()), bytes.size(), bytes.begin());
    return bytes;
}

/// Sixteen hexadecimal digits.
bool looksLikeAssetKey(std::string_view text)
{
    return text.size() == 16 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

// A scenario may come from anyone, and its project may go back there. So it gets at no file outside its folder, and at
// none inside but pictures, fonts and what Hexwright has written.

void checkSideFileName(std::string_view name)
{
    const bool hasOddLetter = name.find_first_of(std::string_view("\\:\0", 3)) != std::string_view::npos;
    if (name.empty() || hasOddLetter || name.starts_with('/') || name.starts_with('.') ||
        name.find("/.") != std::string_view::npos)
        throw Error(Message::tr("“%1” must be a path down from the scenario's folder, such as art/grass.png, and no "
                                "part of it may begin with a dot")
                        .arg(name));
}

void checkSideFileKind(std::string_view name, const Asset& asset)
{
    const std::string_view last = name.substr(name.rfind('/') + 1);
    const bool isOurs = last.ends_with(".dat") && looksLikeAssetKey(last.substr(0, last.size() - 4));
    const bool isFont = sameIgnoringCase(last.substr(last.rfind('.') + 1), "ttf") ||
                        sameIgnoringCase(last.substr(last.rfind('.') + 1), "otf");
    const std::string_view kind = asset.extension();
    if (!isOurs && kind != "png" && kind != "jpg" && (kind == "dat" || !isFont))
        throw Error(Message::tr("“%1” is neither a PNG or JPEG picture nor a font").arg(name));
}

class AssetListReader {
public:
    AssetListReader(const Scenario& scenario, PictureBytes bytes, const ReadSideFile& readSideFile)
        : m_pictures(picturesOf(scenario)), m_named(assetsOf(scenario)), m_bytes(bytes), m_readSideFile(readSideFile)
    {
    }

    /// None if nothing needs it, or if it is in a side file and those cannot be had.
    Asset read(JsonFields& entry, std::string_view id)
    {
        const auto file = entry.find("file");
        if (m_bytes == PictureBytes::Apart)
            return Asset::named(std::string(id));
        const bool isPicture = m_pictures.contains(id) || !m_named.contains(id);
        const auto assetOf = [&](std::string bytes) {
            m_budget.addFileBytes(std::ssize(bytes));
            return isPicture ? Asset(Picture::fromBytes(std::move(bytes))) : Asset::fromBytes(std::move(bytes));
        };
        const auto data = file ? entry.find("data") : entry.require("data");
        Asset asset;
        if (data) {
            data->check([&] { asset = assetOf(fromBase64(data->text())); });
        } else if (file && !m_readSideFile) {
            file->noticeOnce("side files",
                             [] { return Message::tr("pictures in files of their own are left out here"); });
        } else if (file && m_named.contains(id)) {
            file->check([&, name = file->text()] {
                checkSideFileName(name);
                asset = assetOf(m_readSideFile(name));
                checkSideFileKind(name, asset);
            });
        }
        return asset;
    }

private:
    Pictures m_pictures;
    Assets m_named;
    PictureBytes m_bytes;
    const ReadSideFile& m_readSideFile;
    ReadBudget m_budget;
};

/// What is nothing without its bytes.
void dropWhatLacksAssets(Scenario& scenario)
{
    if (std::ranges::any_of(scenario.source.files, &Asset::empty, &SourceFile::content))
        scenario.source = {};
    for (CardLayout& layout : scenario.layouts) {
        for (auto* files : {&layout.fonts, &layout.icons})
            std::erase_if(*files, [](const LayoutFile& each) { return each.file.empty(); });
    }
}

} // namespace

void readPictures(JsonFields& fields, Scenario& scenario, PictureBytes bytes, const ReadSideFile& readSideFile)
{
    std::map<std::string_view, Asset> byId;
    if (const auto list = fields.find("pictures")) {
        AssetListReader reader(scenario, bytes, readSideFile);
        for (const JsonValue item : list->items()) {
            JsonFields entry(item);
            const std::string_view id = entry.require("id").text();
            if (byId.contains(id))
                item.fail(Message::tr("“%1” is there twice").arg(id));
            const Asset& asset = byId[id] = reader.read(entry, id);
            UnknownKeys unknown;
            entry.finish(unknown);
            if (!unknown.empty() && !asset.empty())
                scenario.unknownOfPictures.emplace(asset.key(), std::move(unknown));
        }
    }
    if (bytes != PictureBytes::Apart) {
        replaceAssets(scenario, [&](std::string_view id) {
            const auto found = byId.find(id);
            if (found == byId.end())
                throw Error(Message::tr("there is no picture “%1”").arg(id), Message::verbatim("pictures"));
            return found->second;
        });
    }
    if (scenario.sketch.picture.empty())
        scenario.sketch = {};
    if (!readSideFile && std::ranges::any_of(byId | std::views::values, &Asset::empty))
        dropWhatLacksAssets(scenario);
}

bool setAsideOlderPicture(Piece& piece)
{
    if (piece.picture.empty() || looksLikeAssetKey(piece.picture.key()))
        return false;
    piece.unknown.emplace(olderKeyFor("picture"), jsonText(std::exchange(piece.picture, {}).key()));
    return true;
}

void writePictures(JsonLines& lines, const Scenario& scenario, PictureBytes bytes)
{
    auto unknown = scenario.unknownOfPictures;
    std::vector<std::string> entries;
    if (bytes == PictureBytes::Apart) {
        for (const auto& [key, keys] : unknown)
            entries.push_back(JsonLine().add("id", key).json(keys));
    } else {
        for (const auto& [key, asset] : assetsOf(scenario)) {
            JsonLine entry;
            entry.add("id", key);
            if (bytes == PictureBytes::Inside)
                entry.add("data", toBase64(asset.bytes()));
            else
                entry.add("file", sideFileOf(asset));
            entries.push_back(entry.json(unknown[std::string(key)]));
        }
    }
    lines.list("pictures", entries, +[](const std::string& entry) { return entry; });
}

} // namespace hexwright
