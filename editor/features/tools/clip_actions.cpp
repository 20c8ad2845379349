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

/// Writes its JSON only when another program asks, so that copying a large part is quick.
class ClipData : public QMimeData {
public:
    explicit ClipData(Scenario clip) : m_clip(std::move(clip)) {}

    [[nodiscard]] const Shared<Scenario>& clip() const { return m_clip; }
    [[nodiscard]] QStringList formats() const override { return {QStringLiteral("text/plain")}; }

protected:
    [[nodiscard]] QVariant retrieveData(const QString& format, QMetaType /*type*/) const override
    {
        return hasFormat(format) ? QVariant(qstring(writeScenarioJson(*m_clip))) : QVariant();
    }

private:
    Shared<Scenario> m_clip;
};

Shared<Scenario> clipOnClipboard()
{
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    if (const auto* own = dynamic_cast<const ClipData*>(clipboard.mimeData()))
        return own->clip();
    const std::string text = clipboard.text().toStdString();
    checkFileSize(std::ssize(text));
    Notices notices;
    const Scenario scenario = readScenarioJson(text, notices);
    return clipOf(scenario, wholeMap(scenario));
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
    QGuiApplication::clipboard()->setMimeData(new ClipData(selectedClip()));
}

void ClipActions::paste()
{
    try {
        m_stamp.hold(clipOnClipboard(), true, Message::tr("Paste"));
    } catch (const Error& error) {
        m_context.document.refuse(Message::tr("the clipboard holds no part of a map (%1)").arg(error.message()));
    }
}

void ClipActions::duplicate()
{
    m_context.document.commitDraft();
    m_stamp.hold(selectedClip(), true, Message::tr("Duplicate the selection"));
}

QString ClipActions::keepStamp(const QString& name, bool held)
{
    try {
        m_stamp.keep(name.trimmed(), held && m_stamp.holds() ? *m_stamp.held() : selectedClip());
    } catch (const Error& error) {
        return sentence(error.message());
    }
    return {};
}

QString ClipActions::freeStampName() const
{
    return qstring(freeName(namesIn(m_stamp.shelf().names(), &QString::toStdString), tr("Stamp").toStdString()));
}

Scenario ClipActions::selectedClip() const
{
    return clipOf(m_context.scenario(), m_context.selection.part());
}

} // namespace hexwright
