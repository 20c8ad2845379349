#include "tools/clip_actions.h"

#include "edit/clip.h"
#include "edit/names.h"
#include "edit/part_edits.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "serial/scenario_json.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace hexwright {
namespace {

Work<Scenario()> clipToCome(const Scenario& scenario, const MapPart& part)
{
    return {[](const Shared<Scenario>& from, const Shared<MapPart>& taken) { return clipOf(*from, *taken); },
            std::tuple(Shared(scenario), Shared(part))};
}

/// Makes its clip only when that is pasted, and its JSON when another program asks, so that copying is quick.
class ClipData : public QMimeData {
public:
    ClipData(const Scenario& scenario, const MapPart& part) : clip(clipToCome(scenario, part)), cells(part.size()) {}

    [[nodiscard]] QStringList formats() const override { return {QStringLiteral("text/plain")}; }

    Work<Scenario()> clip;
    std::size_t cells;

protected:
    [[nodiscard]] QVariant retrieveData(const QString& format, QMetaType /*type*/) const override
    {
        return hasFormat(format) ? QVariant(qstring(writeScenarioJson(clip()))) : QVariant();
    }
};

Scenario clipInText(const QString& pasted)
try {
    const std::string text = pasted.toStdString();
    checkFileSize(std::ssize(text));
    Notices notices;
    const Scenario scenario = readScenarioJson(text, notices);
    return clipOf(scenario, wholeMap(scenario));
} catch (const Error& error) {
    throw Error(Message::tr("the clipboard holds no part of a map (%1)").arg(error.message()));
}

} // namespace

void ClipActions::cut()
{
    copy();
    const MapPart& part = m_context.selection.part();
    m_context.document.applyLarge(cutPart(m_context.scenario().name, part, m_context.symmetry),
                                  part.tiles.size() * m_context.symmetry.count());
}

void ClipActions::copy()
{
    m_context.document.interrupt();
    QGuiApplication::clipboard()->setMimeData(new ClipData(m_context.scenario(), m_context.selection.part()));
}

void ClipActions::paste()
{
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    if (const auto* own = dynamic_cast<const ClipData*>(clipboard.mimeData())) {
        takeUp(own->clip, own->cells, Message::tr("Paste"));
        return;
    }
    const QString text = clipboard.text();
    takeUp({clipInText, std::tuple(text)}, text.size() / lettersACell, Message::tr("Paste"));
}

void ClipActions::duplicate()
{
    m_context.document.commitDraft();
    const MapPart& part = m_context.selection.part();
    takeUp(clipToCome(m_context.scenario(), part), part.size(), Message::tr("Duplicate the selection"));
}

QString ClipActions::keepStamp(const QString& name, bool held)
{
    try {
        m_stamp.keep(name.trimmed(), held && m_stamp.holds()
                                         ? *m_stamp.held()
                                         : clipOf(m_context.scenario(), m_context.selection.part()));
    } catch (const Error& error) {
        return sentence(error.message());
    }
    return {};
}

QString ClipActions::freeStampName() const
{
    return qstring(freeName(namesIn(m_stamp.shelf().names(), &QString::toStdString), tr("Stamp").toStdString()));
}

void ClipActions::takeUp(Work<Scenario()> clip, std::size_t cells, const Message& title)
{
    m_context.document.job()->startIfLong(
        cells, translated(title), [](const Work<Scenario()>& make, const Progress& /*progress*/) { return make(); },
        std::tuple(std::move(clip)), [this, title](Scenario made) { m_stamp.hold(std::move(made), true, title); },
        [this](const QString& cause) { emit m_context.document.refused(cause); });
}

} // namespace hexwright
