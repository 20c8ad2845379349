#include "edit/ability_edits.h"
#include "edit/scenario_edits.h"
#include "edit/wave_edits.h"
#include "forms/wave_fields.h"
#include "inspector/effect_fields.h"
#include "inspector/forms.h"

namespace hexwright {
namespace {

Field triggerOrderField(Document& document, Selection& selection, int index)
{
    const auto set = [&document, &selection, index](int place) {
        const auto move = [&](ProjectScenario& edited) {
            Trigger moved = std::move(edited.triggers.at(index));
            edited.triggers.erase(edited.triggers.begin() + index);
            edited.triggers.insert(edited.triggers.begin() + place - 1, std::move(moved));
        };
        if (document.apply(changeScenario(document.viewpoint().scenario, Message::tr("Reorder the triggers"), move)))
            selection.selectOnTimeline({.triggers = {place - 1}});
    };
    return numberField("triggerOrder", Message::tr("Order"), index + 1, 1,
                       static_cast<int>(document.scenario().triggers.size()), set)
        .explain(Message::tr("Its place among the triggers. Those that are due together fire from the top down."));
}

void addSelectedTrigger(Fields& fields, Document& document, Selection& selection, int index)
{
    const auto commit = [&document, &selection, index](const Message& title, const Binder<Trigger>::Change& change) {
        selection.applyOnTimeline(
            bringingStatuses(changeTrigger(document.viewpoint().scenario, index, title, change, document.symmetry())));
    };
    addTriggerFields(
        {fields, document.scenario().triggers.at(index), commit, QStringLiteral("triggers.%1.").arg(index)},
        NameChoices(document));
    if (document.scenario().triggers.size() > 1)
        fields.push_back(triggerOrderField(document, selection, index));
}

} // namespace

Fields timelineForm(Document& document, Selection& selection)
{
    const TimelinePart& part = selection.onTimeline();
    Fields fields;
    if (!part.waves.empty()) {
        const QString prefix = QStringLiteral("waves.%1.").arg(part.waves.front());
        addWaveFields(selectedWavesBinder(fields, document, selection, prefix), document, true);
    } else if (part.triggers.size() == 1) {
        addSelectedTrigger(fields, document, selection, part.triggers.front());
    } else {
        fields.push_back(noteField("manyTriggers", Message::tr("Select one trigger alone to edit it.")));
    }
    return fields;
}

} // namespace hexwright
