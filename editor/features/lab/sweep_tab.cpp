#include "lab/sweep_tab.h"

#include "balance/sweep/sweep_report.h"
#include "base/word_lists.h"
#include "edit/board_size.h"
#include "edit/scenario_edits.h"
#include "forms/binder.h"
#include "model/game_type.h"
#include "qtbase/text.h"
#include "report/sweep_forms.h"

namespace hexwright {
namespace {

Choices numbersInGroup(std::span<const balance::AxisChoice> axes, const std::string& group)
{
    Choices numbers;
    for (const balance::AxisChoice& axis : axes) {
        if (axis.group == group)
            numbers.add(axis.id, translated(axis.title));
    }
    return numbers;
}

} // namespace

SweepTab::SweepTab(LabContext& context)
    : LabTab(context, {Message::tr("Sweep"), Message::tr("Run the Sweep"),
                       Message::tr("Plays the scenario at each size, or each value of an option or a number of a card "
                                   "or an ability, and names "
                                   "those that meet your target.")})
{
}

void SweepTab::run()
{
    struct Played {
        balance::PacedResult paced;
        SharedForms forms;
    };
    document().commitDraft();
    balance::SweepRequest request{m_plan, {}, m_maps, generate::sizePresetsOf(document().project())};
    for (const Varied& varied : m_varied)
        request.vary.push_back(varied.id + '=' + varied.values);
    job()->start(
        translated(Message::tr("Playing…")),
        [](const LabSubject& subject, const balance::SweepRequest& asked, const Aim& aim, const Progress& progress) {
            Scenario source = subject.scenario;
            if (aim.minutes)
                source.targets.minutes = aim.minutes;
            if (aim.rounds)
                source.targets.rounds = aim.rounds;
            const balance::SweepPlan plan = planSweep(source, asked);
            const std::optional<balance::Pace> pace = paceToAimBy(
                subject.paceOfVariants(plan.batch.lineup, progress,
                                       aim.pace ? std::optional(balance::Pace{{*aim.pace, *aim.pace, *aim.pace}})
                                                : std::nullopt),
                source);
            const balance::SweepResult result = runSweep(source, plan, {balance::allThreads(), progress});
            return Played{{result, pace}, std::make_shared<const ResultForms>(formsOf(result, pace))};
        },
        std::tuple(LabSubject(document(), files()), request, m_aim),
        [this, scenario = document().scenario()](const Played& played) {
            m_swept = {scenario, std::get<balance::SweepResult>(played.paced.result).plan};
            context().shelf.keep(played.paced);
            show(played.forms, scenario);
        },
        failing());
}

std::vector<balance::AxisChoice> SweepTab::axes() const
{
    return balance::axesOf(document().scenario(), generate::sizePresetsOf(document().project()));
}

void SweepTab::catchUp()
{
    fitLineup(m_plan.lineup, document().scenario());
    const std::vector<balance::AxisChoice> offered = axes();
    // A board's sizes are not a generated map's.
    if (std::exchange(m_ofBoard, hasBoardSize(document().scenario())) != hasBoardSize(document().scenario())) {
        m_varied.clear();
        m_maps = 0;
    }
    std::erase_if(m_varied, [&](const Varied& varied) {
        return std::ranges::count(offered, varied.id, &balance::AxisChoice::id) == 0;
    });
    if (m_varied.empty())
        m_varied.push_back({offered.front().id, offered.front().suggested});
}

Fields SweepTab::fields()
{
    Fields rows;
    addAxisFields(rows);
    addPointField(rows);
    addTargetFields(rows);
    rows.push_back(sectionField("batch", Message::tr("For each variation")));
    if (!hasBoardSize(document().scenario())) {
        rows.push_back(numberField("maps", Message::tr("Generated maps"), m_maps, 0, balance::mostMaps,
                                   [this](int maps) { m_maps = maps; }));
        rows.back().explain(Message::tr("With 0 it plays this map or, if the size varies, ten generated ones."));
    }
    addPlanFields(rows, m_plan, document().scenario());
    return rows;
}

void SweepTab::addAxisFields(Fields& fields)
{
    const std::vector<balance::AxisChoice> offered = axes();
    Choices choices;
    for (const balance::AxisChoice& axis : offered) {
        if (axis.group.empty() || axis.group == axis.id)
            choices.add(axis.id, translated(axis.group.empty() ? axis.title : axis.groupTitle));
    }
    const auto fresh = [offered](const std::string& id) {
        return Varied{id, std::ranges::find(offered, id, &balance::AxisChoice::id)->suggested};
    };
    for (std::ptrdiff_t index = 0; index < std::ssize(m_varied); ++index) {
        const QString key = QStringLiteral("axis.%1").arg(index);
        const Varied& varied = m_varied[index];
        const auto found = std::ranges::find(offered, varied.id, &balance::AxisChoice::id);
        const balance::AxisChoice axis = found == offered.end() ? balance::AxisChoice{varied.id} : *found;
        const auto choose = [=, this](const std::string& id) { m_varied.at(index) = fresh(id); };
        fields.push_back(
            choiceField(key, Message::tr("Vary"), axis.group.empty() ? axis.id : axis.group, choices, choose));
        if (m_varied.size() > 1)
            fields.back().remove = [=, this] { m_varied.erase(m_varied.begin() + index); };
        if (!axis.group.empty())
            fields.push_back(choiceField(key + ".number", Message::tr("Number"), axis.id,
                                         numbersInGroup(offered, axis.group), choose));
        fields.back().explain(axis.help);
        addValueFields(fields, key, index);
    }
    fields.push_back(adderField("axis:add", Message::tr("Also vary…"), choices,
                                [=, this](const std::string& id) { m_varied.push_back(fresh(id)); }));
}

void SweepTab::addValueFields(Fields& fields, const QString& key, std::size_t index)
{
    const auto read = [this, index](const std::string& values) {
        const generate::SizePresets presets = generate::sizePresetsOf(document().project());
        return balance::readAxis(document().scenario(), presets, m_varied.at(index).id, values).values;
    };
    const auto set = [=, this](const std::string& values) {
        read(values);
        m_varied.at(index).values = values;
    };
    fields.push_back(textField(key + ".values", Message::tr("Values"), m_varied.at(index).values, set));
    fields.back().explain(Message::tr("A list such as 1, 2, 5, or a range such as 1-5 or 10-50 by 10."));
    try {
        constexpr std::ptrdiff_t mostNamed = 8;
        std::vector<Message> named;
        std::ranges::transform(read(m_varied.at(index).values), std::back_inserter(named), &Message::verbatim);
        if (std::ssize(named) > mostNamed)
            *named.erase(named.begin() + mostNamed - 2, named.end() - 2) = Message::verbatim("…");
        fields.push_back(noteField(key + ".understood", Message::tr("It tries %1.").arg(commaSeparated(named))));
    } catch (const Error& error) {
        // The scenario has changed since they were typed.
        fields.push_back(noteField(key + ".understood", error.diagnostic().cause, true));
    }
}

void SweepTab::addTargetFields(Fields& fields)
{
    const auto addBand = [&](const QString& key, const Message& label, std::optional<Band>& band) {
        fields.push_back(rangeField(key, label, band, limits::number, [&band](std::optional<Band> to) { band = to; }));
        fields.back().explain(
            Message::tr("A number such as 45, or a range such as 30-60. If empty, the scenario’s own target counts."));
    };
    fields.push_back(sectionField("target", Message::tr("The length to aim for")));
    addBand("minutes", Message::tr("Minutes"), m_aim.minutes);
    const bool isTime = ticksASecondOf(document().scenario()) > 0;
    addBand("rounds", isTime ? Message::tr("Seconds") : Message::tr("Rounds"), m_aim.rounds);
    if (isTime)
        return;
    constexpr double quickest = 0.01;
    fields.push_back(decimalField("pace", Message::tr("Minutes a round"), m_aim.pace, quickest, limits::number,
                                  [this](std::optional<double> pace) { m_aim.pace = pace; }));
    fields.back().explain(Message::tr("If empty, it comes from the playtests."));
}

void SweepTab::addPointField(Fields& fields)
{
    if (!m_swept)
        return;
    Choices points;
    for (std::size_t point = 0; point < m_swept->plan.points(); ++point)
        points.add(std::to_string(point), qstring(pointTitle(m_swept->plan, point)));
    fields.push_back(adderField("adopt", Message::tr("Make a scenario of a variation…"), points,
                                [this](const std::string& point) { adoptPoint(std::stoul(point)); }));
}

void SweepTab::adoptPoint(std::size_t point)
{
    const std::string name =
        freeName(scenarioNames(document().project()), m_swept->source.name + ' ' + pointTitle(m_swept->plan, point));
    document().job()->start(
        translated(Message::tr("Working out the new map…")),
        [](const Scenario& source, const balance::SweepPlan& plan, std::size_t index, const Progress& progress) {
            return scenarioOfPoint(source, plan, index, 0, progress);
        },
        std::tuple(m_swept->source, m_swept->plan, point),
        [this, name](Scenario scenario) {
            scenario.name = name;
            document().apply(importScenario(std::move(scenario)), {name});
        },
        files().reporting(translated(Message::tr("Could not make the scenario"))));
}

} // namespace hexwright
