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
    Scenario withoutSketch = request.scenario;
    withoutSketch.sketch = {};
    std::vector<NamedBytes> files;
    for (const auto& [key, picture] : picturesOf(withoutSketch))
        files.push_back({qstring(pictureFileName(request, picture)), QByteArrayView(picture.bytes()).toByteArray()});
    return files;
}

} // namespace hexwright
