#include "tools/decoration_actions.h"

#include "edit/decoration_edits.h"
#include "forms/binder.h"

namespace hexwright {

DecorationActions::DecorationActions(Document& document)
    : m_document(document), m_form(document, [this] { return describe(); })
{
    connect(&document, &Document::settled, this, &DecorationActions::refresh);
    connect(document.layers(), &Layers::currentChanged, this, &DecorationActions::refresh);
    connect(document.layers(), &Layers::decorationToggled, this, &DecorationActions::toggleShown);
}

void DecorationActions::add()
{
    m_document.interrupt();
    const std::string name =
        freeName(namesIn(m_document.scenario().layers, &DecorationLayer::name), tr("Decoration").toStdString());
    if (!m_document.apply(addLayer(scenarioName(), name)))
        return;
    m_document.layers()->setCurrent(name);
    emit added();
}

void DecorationActions::move(bool up)
{
    m_document.interrupt();
    m_document.apply(moveLayer(scenarioName(), current(), up));
}

void DecorationActions::remove()
{
    m_document.interrupt();
    m_document.applyLarge(deleteLayer(scenarioName(), current()), m_document.scenario().tiles.size());
}

void DecorationActions::toggleShown(const std::string& name)
{
    m_document.interrupt();
    const DecorationLayer* layer = findLayer(m_document.scenario(), name);
    if (layer == nullptr)
        return;
    const Message title = (layer->visible ? Message::tr("Hide “%1”") : Message::tr("Show “%1”")).arg(name);
    m_document.apply(
        changeLayer(scenarioName(), name, title, [](DecorationLayer& edited) { edited.visible = !edited.visible; }));
}

Fields DecorationActions::describe()
{
    const DecorationLayer* shown = hasCurrent() ? findLayer(m_document.scenario(), current()) : nullptr;
    if (shown == nullptr)
        return {};
    const std::string name = shown->name;
    Fields fields{textField("layer.name", Message::tr("Name"), name, [this, name](const std::string& typed) {
        if (m_document.apply(renameLayer(scenarioName(), name, typed)))
            m_document.layers()->setCurrent(typed);
    })};
    const auto commit = [this, name](const Message& title, const Binder<DecorationLayer>::Change& change) {
        m_document.apply(changeLayer(scenarioName(), name, title, change));
    };
    Binder<DecorationLayer>(fields, *shown, commit, "layer.")
        .number("opacity", Message::tr("Opacity (%)"), &DecorationLayer::opacity, 0, 100);
    return fields;
}

void DecorationActions::refresh()
{
    m_form.refresh();
    emit changed();
}

} // namespace hexwright
