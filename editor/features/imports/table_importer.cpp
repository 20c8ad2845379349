#include "imports/table_importer.h"

#include "linked/table_import.h"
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
    connect(&files, &FileActions::gamesArrived, this, &TableImporter::plan);
}

void TableImporter::offer(const QString& path, std::optional<bool> holdsPlaytests)
{
    m_waiting.push_back({path, holdsPlaytests});
    if (m_request.path.isEmpty())
        begin();
}

QString TableImporter::fileName() const
{
    return QFileInfo(m_request.path).fileName();
}

const SheetPreview& TableImporter::preview() const
{
    static const SheetPreview none;
    return m_shown < std::ssize(m_plan.sheets) ? m_plan.sheets[m_shown] : none;
}

int TableImporter::questioned() const
{
    const std::vector<ColumnPreview>& columns = preview().columns;
    const auto first = std::ranges::find_if(columns, &ColumnPreview::inDoubt);
    return first == columns.end() ? -1 : static_cast<int>(first - columns.begin());
}

void TableImporter::begin()
{
    m_request = {};
    if (!m_waiting.empty()) {
        m_request = m_waiting.front();
        m_waiting.pop_front();
    }
    const Viewpoint& viewpoint = m_document.viewpoint();
    if (viewpoint.page == Viewpoint::Page::Deck)
        m_request.deckOnView = viewpoint.deck;
    m_shown = 0;
    show({});
    plan();
    emit fileChanged();
}

Fields TableImporter::describe()
{
    Choices kinds;
    kinds.add("cards", translated(Message::tr("Cards")));
    kinds.add("playtests", translated(Message::tr("Playtests")));
    const bool holdsPlaytests = m_request.holdsPlaytests.value_or(false);
    Fields fields{choiceField("importKind", Message::tr("Table of"), holdsPlaytests ? "playtests" : "cards", kinds,
                              [this](const std::string& kind) {
                                  m_request.holdsPlaytests = kind == "playtests";
                                  m_request.sheets.clear();
                              })};
    if (m_shown >= std::ssize(m_request.sheets))
        return fields;
    const SheetRequest& sheet = m_request.sheets[m_shown];
    if (!holdsPlaytests && sheet.isWanted) {
        fields.push_back(textField("importDeck", Message::tr("Deck"), sheet.deck, [this](const std::string& name) {
            if (m_shown < std::ssize(m_request.sheets))
                m_request.sheets[m_shown].deck = name;
        }));
        fields.back().explain(Message::tr("A deck of this name is updated, or else added."));
    }
    if (!sheet.sheet.empty())
        return fields;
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
    const SheetPreview& sheet = preview();
    for (const ColumnPreview& preview : sheet.columns) {
        const std::string& label = preview.column.label;
        Field& field = fields.emplace_back(
            choiceField(QStringLiteral("column%1").arg(fields.size()), Message::verbatim(label),
                        preview.inDoubt ? "" : preview.column.choice(), choicesForColumn(preview, sheet.offered),
                        [this, label](const std::string& choice) { chooseColumn(label, choice); }));
        field.preview = preview.firstCells.join('\n');
        field.marked = preview.inDoubt;
    }
    return fields;
}

void TableImporter::chooseColumn(const std::string& label, const std::string& choice)
{
    if (choice.empty() || m_shown >= std::ssize(m_request.sheets))
        return;
    std::map<std::string, std::string>& chosen = m_request.sheets[m_shown].columns;
    const auto fieldOf = [](std::string_view text) { return text.substr(0, text.find(':')); };
    if (choice != preview().rest && choice != ignoredField)
        std::erase_if(chosen, [&](const auto& other) { return fieldOf(other.second) == fieldOf(choice); });
    chosen[label] = choice;
}

void TableImporter::dismissDoubts()
{
    for (const ColumnPreview& each : preview().columns) {
        if (each.inDoubt)
            chooseColumn(each.column.label, preview().rest);
    }
    plan();
}

void TableImporter::setLinked(bool linked)
{
    m_request.isLinked = linked;
    plan();
}

void TableImporter::showSheet(int place)
{
    m_document.commitDraft();
    m_shown = place;
    m_form.refresh();
    m_columns.refresh();
    emit planned();
}

void TableImporter::toggleSheet(int place)
{
    if (place >= std::ssize(m_request.sheets))
        return;
    m_document.commitDraft();
    m_request.sheets[place].isWanted = !m_request.sheets[place].isWanted;
    showSheet(place);
    plan();
}

void TableImporter::plan()
{
    if (m_request.path.isEmpty())
        return;
    m_job.start(
        tr("Reading %1…").arg(fileName()),
        [](const TableImportRequest& request, const Project& project, const std::string& scenario, const QString& path,
           const Progress& /*progress*/) { return planTableImport(request, project, scenario, path); },
        std::tuple(m_request, m_document.project(), m_document.viewpoint().scenario, m_files.path()),
        [this](TablePlan plan) { show(std::move(plan)); }, [this](const QString& cause) { show({.problem = cause}); });
}

void TableImporter::show(TablePlan plan)
{
    m_plan = std::move(plan);
    if (m_request.sheets.empty() && !m_plan.sheets.empty()) {
        m_request.holdsPlaytests = m_plan.request.holdsPlaytests;
        m_request.sheets = m_plan.request.sheets;
        const auto first = std::ranges::find_if(m_request.sheets, &SheetRequest::isWanted);
        m_shown = first == m_request.sheets.end() ? 0 : static_cast<int>(first - m_request.sheets.begin());
    }
    std::vector<Row> sheets;
    for (std::size_t place = 0; place < m_plan.sheets.size(); ++place) {
        const SheetRequest& sheet = m_plan.request.sheets[place];
        const bool hasProblem = !m_plan.sheets[place].problem.isEmpty();
        if (hasProblem && preview().problem.isEmpty())
            m_shown = static_cast<int>(place);
        if (!sheet.sheet.empty()) {
            const QString name = qstring(sheet.sheet);
            sheets.push_back({.key = name, .title = name, .marked = hasProblem, .inactive = !sheet.isWanted});
        }
    }
    m_sheets.setRows(sheets);
    m_changes.setRows(m_plan.rows);
    m_form.refresh();
    m_columns.refresh();
    emit planned();
}

void TableImporter::accept()
{
    m_document.commitDraft();
    // What is on show is then not yet what was chosen.
    if (m_job.running() || !m_plan.patch)
        return;
    Viewpoint after = m_document.viewpoint();
    const bool holdsPlaytests = m_request.holdsPlaytests.value_or(false);
    if (!holdsPlaytests)
        after = {after.scenario, Viewpoint::Page::Deck, m_plan.links.front().deck};
    if (!m_document.apply(*m_plan.patch, after))
        return;
    noteImported(m_files.path(), m_plan.links);
    if (holdsPlaytests)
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
