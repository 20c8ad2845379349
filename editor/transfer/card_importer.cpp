#include "transfer/card_importer.h"

#include "edit/difference.h"
#include "qtbase/text.h"

#include <QFileInfo>

namespace hexwright {

CardImporter::CardImporter(Document& document) : m_document(document), m_form(document, [this] { return describe(); })
{
    connect(&m_form, &FormModel::entered, this, &CardImporter::plan);
}

void CardImporter::offer(const QString& path)
{
    m_waiting << path;
    if (m_waiting.size() == 1)
        begin();
}

QString CardImporter::fileName() const
{
    return QFileInfo(m_waiting.value(0)).fileName();
}

void CardImporter::begin()
{
    const Viewpoint& viewpoint = m_document.viewpoint();
    m_deck = viewpoint.page == Viewpoint::Page::Deck ? viewpoint.deck
                                                     : QFileInfo(fileName()).completeBaseName().toStdString();
    m_encoding.clear();
    m_form.refresh();
    show({}, {});
    plan();
    emit fileChanged();
}

Fields CardImporter::describe()
{
    Choices encodings;
    encodings.add("", QStringLiteral("UTF-8"));
    for (const char* name : {"windows-1252", "windows-1250", "windows-1251", "macintosh", "Shift_JIS", "GB18030"})
        encodings.add(name, name);
    Field deck =
        textField("importDeck", Message::tr("Deck"), m_deck, [this](const std::string& name) { m_deck = name; });
    deck.explain(Message::tr("A deck of this name is updated, or else added."));
    return {deck, choiceField("importEncoding", Message::tr("Encoding"), m_encoding, encodings,
                              [this](const std::string& name) { m_encoding = name; })};
}

void CardImporter::plan()
{
    if (m_waiting.empty())
        return;
    const auto work = [](const QString& path, const std::string& deck, const QString& encoding, const Project& project,
                         const std::string& scenario, const Progress& /*progress*/) {
        const CardRows table = readCardTable(path, encoding);
        Plan plan{importCardTable(table, deck, scenario)};
        Project after = project;
        applyPatch(after, *plan.patch);
        if (after == project)
            plan.patch.reset();
        const auto add = [&](const Message& text, bool remark) {
            plan.rows.push_back({.key = QString::number(plan.rows.size()), .title = sentence(text), .marked = remark});
        };
        for (const Diagnostic& notice : table.notices)
            add(Diagnostic{notice.cause, notice.place}.message(), true);
        for (const Diagnostic& notice : remarksOnImport(table, project, after, deck))
            add(notice.cause, true);
        for (const Difference& difference : differences(project, after)) {
            // That a scenario gets a deck's cards goes without saying.
            if (difference.scenario.empty())
                add(difference.text, false);
            else if (difference.what != "card" || difference.change != Change::Added)
                add(Message::tr("in “%1”: %2").arg(difference.scenario).arg(difference.text), false);
        }
        return plan;
    };
    m_job.start(
        tr("Reading %1…").arg(fileName()), work,
        std::tuple(m_waiting.front(), m_deck, qstring(m_encoding), m_document.project(),
                   m_document.viewpoint().scenario),
        [this](Plan plan) { show(std::move(plan), {}); }, [this](const QString& cause) { show({}, cause); });
}

void CardImporter::show(Plan plan, const QString& problem)
{
    m_patch = std::move(plan.patch);
    m_problem = problem;
    m_changes.setRows(plan.rows);
    emit planned();
}

void CardImporter::accept()
{
    m_document.commitDraft();
    // What is on show is then not yet what was chosen.
    if (m_job.running() || !m_patch)
        return;
    const Viewpoint deck{m_document.viewpoint().scenario, Viewpoint::Page::Deck, m_deck};
    if (m_document.apply(*m_patch, deck))
        skip();
}

void CardImporter::skip()
{
    m_document.setDraft(nullptr);
    m_job.cancel();
    m_waiting.removeFirst();
    begin();
}

} // namespace hexwright
