#include "imports/table_importer.h"

#include "qtbase/text.h"

#include <QFileInfo>

namespace hexwright {
namespace {

Choices choicesForColumn(const ColumnPreview& preview, std::span<const ColumnField> offered)
{
    Choices choices;
    if (preview.inDoubt)
        choices.add("", translated(Message::tr("Choose…")));
    choices.add(offered.back().id, translated(offered.back().title));
    choices.add(ignoredField, translated(Message::tr("Leave out")));
    for (const ColumnField& field : offered.first(offered.size() - 1)) {
        choices.add(field.id, translated(field.title));
        if (field.id != preview.column.field)
            continue;
        for (const std::string& value : preview.values)
            choices.add(field.id + ':' + value, translated(Message::tr("Only “%1”").arg(value)));
    }
    return choices;
}

} // namespace

TableImporter::TableImporter(Document& document, FileActions& files)
    : m_document(document), m_files(files), m_form(document, [this] { return describe(); }),
      m_columns(document, [this] { return describeColumns(); })
{
    connect(&m_form, &FormModel::entered, this, &TableImporter::plan);
    connect(&m_columns, &FormModel::entered, this, &TableImporter::plan);
}

void TableImporter::offer(const QString& path, bool holdsPlaytests)
{
    m_waiting.push_back({path, holdsPlaytests});
    if (m_request.path.isEmpty())
        begin();
}

QString TableImporter::fileName() const
{
    return QFileInfo(m_request.path).fileName();
}

int TableImporter::questioned() const
{
    const auto first = std::ranges::find_if(m_plan.columns, &ColumnPreview::inDoubt);
    return first == m_plan.columns.end() ? -1 : static_cast<int>(first - m_plan.columns.begin());
}

void TableImporter::begin()
{
    m_request = {};
    if (!m_waiting.empty()) {
        m_request = m_waiting.front();
        m_waiting.pop_front();
    }
    const Viewpoint& viewpoint = m_document.viewpoint();
    m_request.deck = viewpoint.page == Viewpoint::Page::Deck ? viewpoint.deck
                                                             : QFileInfo(fileName()).completeBaseName().toStdString();
    m_form.refresh();
    show({});
    plan();
    emit fileChanged();
}

Fields TableImporter::describe()
{
    Choices kinds;
    kinds.add("cards", translated(Message::tr("Cards")));
    kinds.add("playtests", translated(Message::tr("Playtests")));
    Fields fields{choiceField("importKind", Message::tr("Table of"), m_request.holdsPlaytests ? "playtests" : "cards",
                              kinds, [this](const std::string& kind) {
                                  m_request.holdsPlaytests = kind == "playtests";
                                  m_request.columns.clear();
                              })};
    if (!m_request.holdsPlaytests) {
        fields.push_back(textField("importDeck", Message::tr("Deck"), m_request.deck,
                                   [this](const std::string& name) { m_request.deck = name; }));
        fields.back().explain(Message::tr("A deck of this name is updated, or else added."));
    }
    Choices encodings;
    encodings.add("", QStringLiteral("UTF-8"));
    for (const char* name : {"windows-1252", "windows-1250", "windows-1251", "macintosh", "Shift_JIS", "GB18030"})
        encodings.add(name, name);
    fields.push_back(choiceField("importEncoding", Message::tr("Encoding"), m_request.encoding, encodings,
                                 [this](const std::string& name) { m_request.encoding = name; }));
    return fields;
}

Fields TableImporter::describeColumns()
{
    Fields fields;
    for (const ColumnPreview& preview : m_plan.columns) {
        const std::string& label = preview.column.label;
        Field& field = fields.emplace_back(
            choiceField(QStringLiteral("column%1").arg(fields.size()), Message::verbatim(label),
                        preview.inDoubt ? "" : preview.column.choice(), choicesForColumn(preview, m_plan.offered),
                        [this, label](const std::string& choice) { chooseColumn(label, choice); }));
        field.preview = preview.firstCells.join('\n');
        field.marked = preview.inDoubt;
    }
    return fields;
}

void TableImporter::chooseColumn(const std::string& label, const std::string& choice)
{
    if (choice.empty())
        return;
    const auto fieldOf = [](std::string_view text) { return text.substr(0, text.find(':')); };
    if (choice != m_plan.rest && choice != ignoredField)
        std::erase_if(m_request.columns, [&](const auto& other) { return fieldOf(other.second) == fieldOf(choice); });
    m_request.columns[label] = choice;
}

void TableImporter::dismissDoubts()
{
    for (const ColumnPreview& preview : m_plan.columns) {
        if (preview.inDoubt)
            chooseColumn(preview.column.label, m_plan.rest);
    }
    plan();
}

void TableImporter::plan()
{
    if (m_request.path.isEmpty())
        return;
    m_job.start(
        tr("Reading %1…").arg(fileName()),
        [](const TableRequest& request, const Project& project, const std::string& scenario, const QString& path,
           const Progress& /*progress*/) { return planTableImport(request, project, scenario, path); },
        std::tuple(m_request, m_document.project(), m_document.viewpoint().scenario, m_files.path()),
        [this](TablePlan plan) { show(std::move(plan)); }, [this](const QString& cause) { show({.problem = cause}); });
}

void TableImporter::show(TablePlan plan)
{
    m_plan = std::move(plan);
    m_changes.setRows(m_plan.rows);
    m_columns.refresh();
    emit planned();
}

void TableImporter::accept()
{
    m_document.commitDraft();
    // What is on show is then not yet what was chosen.
    if (m_job.running() || !m_plan.patch)
        return;
    const Viewpoint deck{m_document.viewpoint().scenario, Viewpoint::Page::Deck, m_request.deck};
    if (!(m_request.holdsPlaytests ? m_document.apply(*m_plan.patch) : m_document.apply(*m_plan.patch, deck)))
        return;
    if (m_request.holdsPlaytests)
        emit playtestsImported();
    skip();
}

void TableImporter::skip()
{
    m_document.setDraft(nullptr);
    m_job.cancel();
    begin();
}

} // namespace hexwright
