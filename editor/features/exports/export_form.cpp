#include "exports/export_form.h"

#include "qtbase/text.h"

#include <QFileInfo>

namespace hexwright {

ExportForm::ExportForm(Document& document) : FormModel(document, [this] { return describe(); }), m_source(document) {}

void ExportForm::begin(ExportTarget target, std::optional<bool> kept)
{
    m_format = &formatToWrite(target.file, target.choices.format);
    m_scenario = scenarioOfTarget(m_source.project(), target);
    m_target = std::move(target);
    // The last export may have named what has gone since.
    ExportChoices& choices = m_target.choices;
    if (std::ranges::count(m_scenario.decks, choices.deck, &Deck::name) == 0)
        choices.deck.clear();
    std::erase_if(choices.assets, [&](const auto& asset) { return !findTileType(m_scenario.tileTypes, asset.first); });
    m_keeps = kept;
    m_wasKept = keeps();
    m_title = tr("%1: %2").arg(translated(m_format->title), QFileInfo(m_target.file).fileName());
    refresh();
    emit begun();
}

Fields ExportForm::describe()
{
    Fields fields;
    if (m_format == nullptr)
        return fields;
    for (const OptionSpec& spec : m_format->options) {
        const auto set = [this, &spec](const OptionValue& value) {
            if (value == spec.defaultValue)
                m_target.choices.options.erase(std::string(spec.id));
            else
                m_target.choices.options[std::string(spec.id)] = value;
        };
        fields.push_back(specField("export." + qstring(spec.id), spec, spec.valueIn(m_target.choices.options), set));
    }
    if (m_format->takesDeck && !m_scenario.decks.empty())
        fields.push_back(deckField());
    if (m_keeps) {
        fields
            .emplace_back(switchField("keepTarget", Message::tr("Keep as an export target"), *m_keeps,
                                      [this](bool on) { m_keeps = on; }))
            .explain(Message::tr("The project remembers this export, for Export All Targets and for build scripts."));
    } else {
        fields.push_back(noteField("keepTarget", Message::tr("A saved project can keep this export as a target.")));
    }
    if (const std::optional<Message>& help = m_format->assetHelp)
        addAssetFields(fields, *help);
    return fields;
}

Field ExportForm::deckField()
{
    Choices decks;
    if (!m_target.scenario.empty())
        decks.add("", tr("All cards"));
    for (const Deck& deck : m_scenario.decks)
        decks.add(deck.name, qstring(deck.name));
    return choiceField("export.deck", Message::tr("Deck"), m_target.choices.deck, decks,
                       [this](const std::string& name) { m_target.choices.deck = name; });
}

void ExportForm::addAssetFields(Fields& fields, const Message& help)
{
    TileMapping& assets = m_target.choices.assets;
    fields.push_back(sectionField("assets", Message::tr("The client’s own tiles")));
    fields.push_back(noteField("assetHelp", help));
    const std::span<const TileType> custom = m_scenario.tileTypes;
    for (const TileTypeIndex index : allTileTypes(custom)) {
        const std::string id(tileTypeId(custom, index));
        if (findTileType(custom, id) != index)
            continue;
        const auto asset = assets.find(id);
        fields.push_back(textField("assets." + qstring(id), tileTypeTitle(custom, index),
                                   asset == assets.end() ? std::string() : asset->second,
                                   [&assets, id](const std::string& text) {
                                       if (text.empty())
                                           assets.erase(id);
                                       else
                                           assets[id] = text;
                                   }));
    }
}

} // namespace hexwright
