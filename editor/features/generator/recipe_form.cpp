#include "edit/names.h"
#include "generator/map_generator.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "store/played_scenarios.h"

namespace hexwright {

Fields MapGenerator::fields()
{
    Fields rows;
    rows.push_back(textField("recipe.seed", Message::tr("Seed"), seed().toStdString(), [this](const std::string& text) {
        edit([seed = generate::seedOf(text)](generate::Recipe& recipe) { recipe.seed = seed; });
    }));
    rows.back().explain(Message::tr("The same seed and parameters always give the same map."));
    if (again()) {
        rows.push_back(
            switchField("recipe.keepStarts", Message::tr("Keep the starts"), m_request.keepsStarts, [this](bool on) {
                m_request.keepsStarts = on;
                refresh();
            }));
    }
    const Options values = parametersOf(m_request.recipe);
    for (const OptionSpec& spec : generate::parameterSpecs()) {
        if (!affectsRun(spec.id, m_request.run) || (spec.id == "players" && m_request.keepsStarts))
            continue;
        if (spec.id == "width")
            addSizeFields(rows);
        const auto set = [this, &spec](const OptionValue& value) {
            edit([&](generate::Recipe& recipe) { setParameter(recipe, spec.id, optionText(value)); });
        };
        rows.push_back(specField("recipe." + qstring(spec.id), spec, spec.valueIn(values), set));
    }
    if (again()) {
        rows.push_back(
            noteField("recipe.note",
                      Message::tr("The outline, the lanes and locked hexes stay as they are. "
                                  "So do owned tiles, if the starts are kept. All others are drawn anew, walls too.")));
    } else if (!m_newProject) {
        addPresetFields(rows);
    }
    return rows;
}

void MapGenerator::addSizeFields(Fields& fields)
{
    // The keys are sizes, so that the choice follows the columns and rows.
    Choices choices;
    for (const generate::SizePreset& preset : presets())
        choices.add(preset.size, qstring(preset.name));
    const std::string size = sizeText(m_request.recipe);
    if (!choices.keys.contains(qstring(size)))
        choices.add(size, qstring(size));
    fields.push_back(choiceField("recipe.size", Message::tr("Size"), size, choices, [this](const std::string& chosen) {
        edit([&](generate::Recipe& recipe) { setSize(recipe, chosen, {}); });
    }));
    fields.push_back(rangeField("recipe.minutes", Message::tr("or minutes"),
                                m_length ? std::optional(m_length->minutes) : std::nullopt, limits::number,
                                [this](std::optional<Band> minutes) { setMinutes(minutes); }));
    fields.back().explain(Message::tr("Picks the size at which a match lasts about so long, such as 45 or 30-60."));
    if (m_length && m_length->size)
        fields.push_back(noteField("recipe.length", m_length->size->text, !m_length->size->fits));
}

void MapGenerator::setMinutes(std::optional<Band> minutes)
{
    edit([&](generate::Recipe& /*recipe*/) {
        m_length.reset();
        if (minutes)
            m_length.emplace().minutes = *minutes;
    });
}

void MapGenerator::pickSize()
{
    m_job.start(
        tr("Playing games to find the size…"),
        [](const generate::Recipe& recipe, Band minutes, const Project& project, const QString& path,
           const Progress& progress) {
            const Scenario sample = sampleFor(recipe.rules);
            const balance::RunOptions running{balance::allThreads(), progress};
            const balance::MapPace pace =
                balance::paceForMaps(recipe, sample, project, playedScenariosIn(path, project), running);
            return balance::sizeForMinutes(recipe, sample, minutes, pace, running);
        },
        std::tuple(m_request.recipe, m_length.value().minutes, m_newProject ? Project() : m_document.project(),
                   m_newProject ? QString() : m_files.path()),
        [this](const balance::TimedSize& size) {
            m_length.value().size = size;
            m_request.recipe.width = m_request.recipe.height = size.side;
            const bool applying = m_applying;
            refresh();
            m_applying = applying;
            emit changed();
        },
        [this](const QString& cause) { showNothing(cause); });
}

void MapGenerator::addPresetFields(Fields& fields)
{
    const QString prefix = QStringLiteral("sizes.");
    fields.push_back(sectionField("sizes", Message::tr("The project’s size presets"), false));
    for (const generate::SizePreset& preset : presets()) {
        const std::string& name = preset.name;
        Field& field = fields.emplace_back(textField(prefix + qstring(name), Message::verbatim(name), preset.size,
                                                     [this, name](const std::string& size) {
                                                         // Tried first, so that a refusal shows beside the field.
                                                         Project tried = m_document.project();
                                                         applyPatch(tried, generate::setSizePreset(name, size));
                                                         editPresets(generate::setSizePreset(name, size));
                                                     }));
        field.control = Field::Control::Named;
        field.remove = [this, name] { editPresets(generate::removeSizePreset(name)); };
        field.relabel = [this, name, prefix](const QString& to) {
            editPresets(generate::renameSizePreset(name, to.toStdString()));
            return prefix + to;
        };
    }
    const std::string name = freeName(namesIn(presets(), &generate::SizePreset::name), "size", "");
    const auto add = [this, name] { editPresets(generate::setSizePreset(name, sizeText(m_request.recipe))); };
    fields.push_back(buttonField("sizes:add", Message::tr("Add this size"), add));
    fields.back().reveals = prefix + qstring(name);
}

void MapGenerator::editPresets(const Patch& patch)
{
    // The window's own notice would be behind the dialog.
    Project edited = m_document.project();
    try {
        applyPatch(edited, patch);
    } catch (const Error& error) {
        setProblem(sentence(error.message()));
        return;
    }
    m_document.apply(patch);
    m_form.refresh();
    preview();
}

} // namespace hexwright
