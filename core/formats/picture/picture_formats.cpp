#include "formats/picture/picture_formats.h"

#include "formats/left_out.h"
#include "formats/picture/map_picture.h"
#include "formats/picture/svg_device.h"
#include "formats/picture/undrawn.h"
#include "qtbase/text.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>

namespace hexwright {
namespace {

const OptionSpec sizeOption{
    "size", std::int64_t{2048}, Message::tr("Size"), Message::tr("The picture’s longer side, in pixels"), 16, 8192};

const OptionSpec legendOption{"legend", false, Message::tr("Legend"),
                              Message::tr("Explain the tiles and pieces under the map")};

const OptionSpec noGridOption{"no-grid", false, Message::tr("No grid"),
                              Message::tr("Leave out the cells’ outlines over the art")};

constexpr auto overlayNames = namesOf(Overlay{});
const OptionSpec overlayOption = [] {
    OptionSpec made{"overlay", std::string(overlayNames.front()), Message::tr("Overlay"),
                    Message::tr("Figures to lay over the map")};
    made.choices = overlayNames;
    for (std::size_t i = 0; i < overlayNames.size(); ++i)
        made.choiceTitles.push_back(titleOf(static_cast<Overlay>(i)));
    return made;
}();

MapPicture pictureFor(const WriteRequest& request)
{
    const Overlay overlay = fromName<Overlay>(request.word(overlayOption)).value();
    return {request.scenario,
            {request.number(sizeOption), request.isOn(coordinatesOption), request.isOn(legendOption), overlay,
             !request.isOn(rulesViewOption), !request.isOn(noGridOption)}};
}

WrittenScenario pictureWritten(const WriteRequest& request, const MapPicture& picture, const QByteArray& bytes)
{
    Notices notices = partsLeftOut(request.scenario, {ScenarioExtra::Lanes, ScenarioExtra::Areas});
    if (request.isOn(coordinatesOption) && picture.detail() != Detail::Full)
        notices.push_back({Message::tr("coordinates are left out, since the cells are too small at this size")});
    std::ranges::copy(undrawnDetails(request.scenario), std::back_inserter(notices));
    const auto isEquipped = [](const Piece& piece) {
        return piece.rad > 0 || !piece.heroes.empty() || !piece.loadout.empty();
    };
    if (std::ranges::any_of(request.scenario.pieces, isEquipped))
        notices.push_back({Message::tr("what the starts offer and hold is left out")});
    if (picture.overlayIsBlank())
        notices.push_back({Message::tr("the overlay has nothing to show on this map")});
    return {{{request.name, bytes}}, notices};
}

WrittenScenario writePng(const WriteRequest& request)
{
    const MapPicture picture = pictureFor(request);
    request.progress.report(1, 4);
    QImage image = picture.image();
    request.progress.report(2, 4);
    return pictureWritten(request, picture, stampedPng(std::move(image), request));
}

WrittenScenario writeSvg(const WriteRequest& request)
{
    const MapPicture picture = pictureFor(request);
    SvgDevice svg(picture.size(), qstring(request.scenario.name), qstring(request.revision));
    QPainter painter(&svg);
    const std::int64_t tiles = request.scenario.tiles.size();
    std::int64_t done = 0;
    picture.paint(painter, [&](quint64 key, const std::function<void()>& paint) {
        request.progress.report(std::min(done++, tiles), std::max<std::int64_t>(tiles, 1));
        svg.repeat(key, paint);
    });
    painter.end();
    return pictureWritten(request, picture, svg.bytes());
}

Format pictureFormat(const QString& id, Message title, decltype(Format::write) write)
{
    return {.id = id,
            .title = std::move(title),
            .extensions = {id},
            .write = write,
            .options = {sizeOption, coordinatesOption, legendOption, overlayOption, rulesViewOption, noGridOption}};
}

} // namespace

QByteArray stampedPng(QImage image, const WriteRequest& request)
{
    image.setText("Title", qstring(request.scenario.name));
    if (!request.revision.empty())
        image.setText("Revision", qstring(request.revision));
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setCompression(25); // of 100. More takes much longer, and saves little on flat colours
    if (!writer.write(image))
        throw Error(Message::verbatim(writer.errorString().toStdString()));
    return buffer.data();
}

Format pngFormat()
{
    return pictureFormat("png", Message::tr("PNG picture"), writePng);
}

Format svgFormat()
{
    return pictureFormat("svg", Message::tr("SVG drawing"), writeSvg);
}

} // namespace hexwright
