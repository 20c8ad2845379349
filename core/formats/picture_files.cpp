#include "formats/picture_files.h"

#include "links/picture_uses.h"
#include "qtbase/text.h"

namespace hexwright {

std::string pictureFileName(const WriteRequest& request, const Picture& picture)
{
    if (picture.empty())
        return {};
    const bool isPng = picture.bytes().starts_with("\x89PNG");
    return request.stem().toStdString().append("_").append(picture.key()).append(isPng ? ".png" : ".jpg");
}

std::vector<NamedBytes> pictureFiles(const WriteRequest& request)
{
    Scenario shown = request.scenario;
    shown.sketch = {};
    shown.layouts = {};
    std::vector<NamedBytes> files;
    for (const auto& [key, picture] : picturesOf(shown))
        files.push_back({qstring(pictureFileName(request, picture)), QByteArrayView(picture.bytes()).toByteArray()});
    return files;
}

Notices picturesLeftOut(const Scenario& scenario)
{
    Notices notices;
    const auto hasBorder = [](const TileType& type) { return type.art.blend > 0 || !type.art.edges.empty(); };
    if (std::ranges::any_of(scenario.tileTypes, hasBorder))
        notices.push_back({Message::tr("the borders between terrains are not drawn")});
    if (!scenario.layouts.empty())
        notices.push_back({Message::tr("card layouts are left out")});
    return notices;
}

} // namespace hexwright
