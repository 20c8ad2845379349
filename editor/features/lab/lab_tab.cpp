#include "lab/lab_tab.h"

#include "legend/reading_legend.h"
#include "qtbase/text.h"

#include <QFileInfo>

namespace hexwright {

LabTab::LabTab(LabContext& context, Words words)
    : m_context(context), m_words(std::move(words)), m_form(context.document, [this] { return fields(); })
{
    connect(&m_report, &ReportModel::picked, this, [this] { showView(0); });
    connect(&m_report, &ReportModel::watchRequested, this, &LabTab::watchEvidence);
}

QString LabTab::title() const
{
    return translated(m_words.title);
}

QString LabTab::runTitle() const
{
    return translated(m_words.run);
}

QString LabTab::remark() const
{
    return failed() || m_forms ? m_problem : translated(m_words.help);
}

QStringList LabTab::views() const
{
    QStringList titles;
    if (!m_pictures.empty() && !m_viewsBesideReport)
        titles << tr("Report");
    for (const BoardPicture& picture : m_pictures)
        titles << translated(picture.title);
    if (m_report.pointsAtHexes())
        titles << tr("Without the Map");
    return titles;
}

const LabTab::BoardPicture* LabTab::boardOnView() const
{
    const int index = m_viewsBesideReport ? m_view : m_view - 1;
    return index >= 0 && index < std::ssize(m_pictures) ? &m_pictures[index] : nullptr;
}

void LabTab::showView(int view)
{
    m_view = view < views().size() ? view : 0;
    const BoardPicture* picture = boardOnView();
    m_meaning = picture != nullptr ? translated(picture->meaning) : QString();
    m_legend = picture != nullptr && picture->overlay.reading ? legendOf(*picture->overlay.reading) : QList<Badge>();
    // The view of a board that stays is the user's.
    const auto before = std::exchange(m_onBoard, picture != nullptr ? picture->scenario : nullptr);
    if (picture != nullptr)
        m_board.show(m_onBoard == before ? m_board.board() : viewOf(*m_onBoard), picture->overlay);
    else
        m_board.show({}, {});
    emit changed();
    if (m_onBoard != before)
        emit m_board.boardReplaced();
    if (const Evidence* evidence = m_report.evidence(); evidence != nullptr && picture != nullptr)
        m_board.pointOut(evidence->cells);
}

void LabTab::watchEvidence()
{
    const Evidence* evidence = m_report.evidence();
    if (evidence == nullptr || !evidence->game)
        return;
    const ShownGame& game = *evidence->game;
    if (game.playtest.empty()) {
        m_context.watchGame(m_forms->report.board, game, evidence->title);
    } else {
        m_context.watchPlaytest(game.playtest, evidence->title, game.round,
                                evidence->cells.empty() ? std::nullopt : std::optional(evidence->cells.front()));
    }
}

void LabTab::exportAs(const QString& format)
{
    if (!exportable())
        return;
    const auto write = [](const SharedForms& result, const QString& file) { writeResultFile(*result, file); };
    const QString stem = FileActions::fileNameFor(m_report.title().toStdString());
    files().saveOtherFile({tr("Export the Result"), true, stem, {{format.toUpper(), {format}}}},
                          {write, std::tuple(m_forms)}, tr("Could not export the result"));
}

void LabTab::followProject()
{
    catchUp();
    m_form.refresh();
    emit changed();
}

void LabTab::reset()
{
    m_job.cancel();
    forget();
    showNothing();
}

void LabTab::show(SharedForms forms, std::optional<Scenario> subject)
{
    m_pictures.clear();
    for (const Heatmap& heatmap : forms->report.heatmaps)
        m_pictures.push_back({heatmap.title, heatmap.meaning, forms->report.board, {.reading = heatmap.reading}});
    m_subject = std::move(subject);
    m_problem.clear();
    m_forms = std::move(forms);
    m_report.show(m_forms->report);
    m_viewsBesideReport = m_report.pointsAtHexes();
    if (m_viewsBesideReport)
        m_pictures.insert(m_pictures.begin(), {Message::tr("With the Map"), {}, m_forms->report.board});
    m_form.refresh();
    showView(m_view);
}

void LabTab::showWith(SharedForms forms, Scenario subject, std::vector<BoardPicture> pictures)
{
    show(std::move(forms), std::move(subject));
    m_pictures = std::move(pictures);
    m_viewsBesideReport = true;
    showView(0);
}

void LabTab::showNothing(const QString& problem)
{
    m_forms.reset();
    m_subject.reset();
    m_pictures.clear();
    m_problem = problem;
    m_report.show({});
    m_form.refresh();
    showView(0);
}

Job::Failed LabTab::failing()
{
    return [this](const QString& cause) {
        forget();
        showNothing(cause);
    };
}

} // namespace hexwright
