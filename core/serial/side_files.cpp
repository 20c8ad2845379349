#include "model/limits.h"
#include "serial/scenario_json.h"

#include <filesystem>
#include <fstream>

namespace hexwright {
namespace {

std::filesystem::path pathOfUtf8(std::string_view text)
{
    return std::u8string(text.begin(), text.end());
}

std::string readFileInside(const std::filesystem::path& folder, std::string_view name)
{
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path path = fs::canonical(folder / pathOfUtf8(name), error);
    if (error || !fs::is_regular_file(path, error))
        throw Error(
            Message::tr("the file “%1” is missing; it belongs with the scenario, so copy the two together").arg(name));
    if (std::ranges::mismatch(folder, path).in1 != folder.end())
        throw Error(Message::tr("“%1” is a link that leads out of the scenario's folder").arg(name));
    const auto size = static_cast<std::streamsize>(fs::file_size(path, error));
    checkFileSize(size);
    std::string bytes(error ? 0 : size, '\0');
    if (error || !std::ifstream(path, std::ios::binary).read(bytes.data(), size))
        throw Error(Message::tr("the file “%1” cannot be read").arg(name));
    return bytes;
}

} // namespace

std::string sideFileOf(const Asset& asset)
{
    return std::string("pictures/").append(asset.key()).append(".").append(asset.extension());
}

ReadSideFile filesBeside(const std::string& path)
{
    std::error_code error;
    const std::filesystem::path folder =
        std::filesystem::weakly_canonical(std::filesystem::absolute(pathOfUtf8(path), error).parent_path(), error);
    return [folder, error](std::string_view name) {
        if (error)
            throw Error(Message::tr("the file “%1” cannot be read").arg(name));
        return readFileInside(folder, name);
    };
}

} // namespace hexwright
