#include "art_loader/art_loader.h"

#include "art/art_provider.h"
#include "art_loader/art_preview.h"
#include "qtbase/text.h"

namespace hexwright {

ArtLoader::ArtLoader(Document& document, FileActions& files)
    : m_document(document), m_files(files), m_form(document, [this] { return describe(); })
{
    connect(&m_form, &FormModel::entered, this, &ArtLoader::refresh);
    connect(&files, &FileActions::adopted, this, &ArtLoader::cancel);
}

QString ArtLoader::summary() const
{
    if (!asking())
        return {};
    const std::vector<std::string> names = typeNamesIn(m_reading->plan);
    const auto known = static_cast<int>(std::ranges::count_if(
        names, [&](const std::string& name) { return tileTypeCalled(m_document.project(), name) != nullptr; }));
    const QString added = tr("%n new tile type(s).", nullptr, static_cast<int>(names.size()) - known);
    return known == 0 ? added : added + u' ' + tr("%n of the project’s will be updated.", nullptr, known);
}

void ArtLoader::chooseFiles()
{
    const FileKind kind{tr("Pictures and tilesets"), {"png", "jpg", "jpeg", "tsx", "tsj"}};
    m_files.chooseAll({tr("Load Art"), false, {}, {kind}, FileRequest::Wants::Files},
                      [this](const QStringList& paths) { offer(paths); });
}

void ArtLoader::chooseFolder()
{
    m_files.chooseAll({tr("Load a Folder of Art"), false, {}, {}, FileRequest::Wants::Folder},
                      [this](const QStringList& paths) { offer(paths); });
}

void ArtLoader::offer(const QStringList& paths)
{
    m_document.interrupt();
    read({paths, m_document.scenario().tiling(), m_document.scenario().rules});
}

void ArtLoader::read(const ArtRequest& request)
{
    const bool wasAsking = asking();
    m_files.enqueue(
        tr("Reading the pictures…"), readArt, std::tuple(request, m_document.project()),
        [this, request, wasAsking](ArtReading reading) {
            if (asking() || !wasAsking)
                take(request, std::move(reading));
        },
        tr("Could not load the art"));
}

void ArtLoader::take(const ArtRequest& request, ArtReading reading)
{
    // The same pictures, fitted to other tops, keep what has been said of them.
    if (asking() && request.paths == m_request.paths && reading.cut == m_reading->cut &&
        reading.plan.pictures.size() == m_reading->plan.pictures.size()) {
        for (std::size_t index = 0; ArtPicture & picture : m_reading->plan.pictures)
            picture.sprite = reading.plan.pictures[index++].sprite;
        m_reading->plan.tiling = request.tiling;
    } else {
        m_reading = std::move(reading);
        m_selected.clear();
        m_anchor = 0;
    }
    m_request = request;
    refresh();
    emit m_board.boardReplaced();
}

void ArtLoader::select(int picture, bool adds, bool spans)
{
    m_document.commitDraft();
    if (!adds)
        m_selected.clear();
    if (spans) {
        for (int each = std::min(m_anchor, picture); each <= std::max(m_anchor, picture); ++each)
            m_selected.insert(each);
    } else {
        if (m_selected.erase(picture) == 0)
            m_selected.insert(picture);
        m_anchor = picture;
    }
    refresh();
    emit m_board.boardReplaced();
}

void ArtLoader::selectAll()
{
    m_anchor = 0;
    if (m_pictures.rowCount() > 0)
        select(m_pictures.rowCount() - 1, false, true);
}

void ArtLoader::accept()
{
    m_document.commitDraft();
    m_files.job()->wait(); // for a sheet that is being cut anew
    if (!canLoad() || !m_document.apply(loadArt(m_reading->plan, m_document.viewpoint().scenario)))
        return;
    m_files.linkPictures(m_reading->files);
    const std::vector<std::string> names = typeNamesIn(m_reading->plan);
    cancel();
    emit m_files.done(tr("Loaded the art of %n tile type(s)", nullptr, static_cast<int>(names.size())));
    emit loaded(qstring(tileTypeCalled(m_document.project(), names.front())->id));
}

void ArtLoader::cancel()
{
    if (!asking())
        return;
    m_form.discardDraft();
    m_reading.reset();
    m_selected.clear();
    refresh();
}

std::string ArtLoader::roleOfType(const std::string& name) const
{
    if (const auto role = m_reading->plan.roles.find(name); role != m_reading->plan.roles.end())
        return role->second;
    const TileType* known = tileTypeCalled(m_document.project(), name);
    return roleOf(known == nullptr ? TileType() : *known);
}

void ArtLoader::refresh()
{
    std::vector<Row> rows;
    std::map<std::string, QString> titles;
    for (const ArtRole& role : artRolesUnder(m_request.rules))
        titles[role.id] = translated(role.title);
    for (const ArtPicture& picture : asking() ? std::span(m_reading->plan.pictures) : std::span<ArtPicture>()) {
        const auto index = static_cast<int>(rows.size());
        const QString use = picture.edge ? tr("Edge") : titles[roleOfType(picture.type)];
        rows.push_back({.key = QString::number(index),
                        .title = qstring(picture.type),
                        .detail = picture.leftOut ? tr("Left out") : use,
                        .picture = spriteArt(m_reading->plan.tiling, picture.sprite),
                        .current = m_selected.contains(index),
                        .inactive = picture.leftOut,
                        .text = qstring(picture.title)});
    }
    m_pictures.setRows(rows);
    m_form.refresh();
    m_board.show(asking() ? previewOfArt(m_reading->plan, m_selected, m_document.project()) : BoardView(), {});
    emit changed();
}

} // namespace hexwright
